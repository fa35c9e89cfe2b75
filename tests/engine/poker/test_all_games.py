from collections import Counter
from dataclasses import replace
from itertools import chain, cycle

from cantina_engine.poker import BOX, events
from cantina_engine.poker.actions import BUY, DRAW_STOCK, TAKE_DISCARD, WITHDRAW, Add, Discard
from cantina_engine.poker.cards import DECK
from tests.engine.all_games import AllGames

GREEDY = {"buys": 3, "contracts": 10, "advance": "everyone"}
"""At this table everyone asks for every discard."""
SHORT = {"contracts": 2, "must_lay": False}


class TestPoker(AllGames):
    box = BOX
    seeds = range(16)
    probe_share = 0.01
    must_reach = frozenset(
        {
            "contract 10",
            "a reshuffle",
            "a spent stock",
            "different contracts",
            "a deal past the tenth",
            "a further meld",
            "a wild below a run",
            "two askers for one card",
            "a lapsed ask",
            "a withdrawn ask",
            "a hand of 27",
            "a contract that must be laid",
            "two players",
            "three players",
        }
    )

    def setup_method(self):
        self.tables = cycle([(2, {}), (3, {}), (4, GREEDY), (4, SHORT), (4, {}), (5, {}), (None, {}), (None, {})])

    def random_table(self, rng):
        choices = {option.name: [choice.value for choice in option.choices] for option in BOX.options}
        rules = {name: rng.choice(values) for name, values in choices.items() if values}
        rules |= {"strict": rng.random() < 0.5, "contracts": rng.choice([10, 10, rng.randint(1, 4), rng.randint(1, 9)])}
        # Good players never get through the stock, so some short games open with a deal in which nobody lays down.
        seats, fixed = next(self.tables)
        rules |= {"must_lay": rng.random() < 0.5, **fixed}
        self.dawdling = rules["contracts"] < 3 and not rules["must_lay"]
        self.greedy = fixed is GREEDY
        return BOX.rules(None, rules), seats or rng.randint(6, 12)

    def choose(self, match, rng):
        state = match.state
        if self.dawdling and state.round == 1:
            return Discard(card=state.drawn) if state.drawn else DRAW_STOCK
        if rng.random() < 0.1:
            return rng.choice(match.legal(state.to_move))
        return match.advice("expert" if state.to_move == 0 else "casual").action

    def answer_offer(self, match, seat, rng):
        may_ask = match.legal(seat) == [BUY]
        if self.greedy:
            return BUY if may_ask else None
        if may_ask and rng.random() < 0.1:
            advice = self.game.advise_out_of_turn(match.view(seat), [BUY], "casual" if seat else "expert", match.chance)
            return advice and advice.action
        return super().answer_offer(match, seat, rng)

    def candidates(self, state, seat, rng):
        cards = [*state.hands[seat][:4], *rng.sample(DECK, 2)]
        yield from (DRAW_STOCK, TAKE_DISCARD, BUY, WITHDRAW)
        for card in cards:
            yield Discard(card=card)
            for index in range(-1, len(state.melds) + 1) if seat == state.to_move else [0]:
                yield from (Add(meld=index, card=card, end=end) for end in (None, "low", "high"))

    def assert_conserved(self, state):
        cards = chain(state.stock, state.discards, *state.hands, *(meld.cards for meld in state.melds))
        assert sorted(cards) == sorted(DECK * state.decks)
        for taken, hand in zip(state.taken, state.hands, strict=True):
            assert not taken or not Counter(taken) - Counter(hand)

    def swap_hidden(self, state, viewer, rng):
        others = [seat for seat in self.seats(state) if seat != viewer]
        unseen = [*state.stock, *(card for seat in others for card in state.hands[seat])]
        rng.shuffle(unseen)
        hands = tuple(
            tuple(unseen.pop() for _ in hand) if seat in others else hand for seat, hand in enumerate(state.hands)
        )
        drawn = rng.choice(DECK) if state.drawn and state.to_move != viewer else state.drawn
        return replace(state, hands=hands, stock=tuple(sorted(unseen)), drawn=drawn)

    def swap_hidden_in_event(self, event, viewer, rng):
        if isinstance(event, events.Drew) and event.source == "stock" and event.seat != viewer:
            return replace(event, card=rng.choice(DECK))
        if isinstance(event, events.Bought) and event.extra and event.seat != viewer:
            return replace(event, extra=rng.choice(DECK))
        if isinstance(event, events.Dealt):
            hands = (hand if seat == viewer else rng.sample(DECK, len(hand)) for seat, hand in enumerate(event.hands))
            return replace(event, hands=tuple(map(tuple, hands)))
        return event

    def reached(self, before, happened, after):
        for event in happened:
            match event:
                case events.Bought(ahead_of=others) if others:
                    yield "two askers for one card"
                case events.AsksLapsed():
                    yield "a lapsed ask"
                case events.Withdrew():
                    yield "a withdrawn ask"
                case events.Drew(seat=seat) if len(after.hands[seat]) == 27:
                    yield "a hand of 27"
                case events.Laid(seat=seat, contract=1) if [each.type for each in self.game.legal(before, seat)] == [
                    "lay"
                ]:
                    yield "a contract that must be laid"
                case events.GameEnded() if len(after.hands) < 4:
                    yield {2: "two players", 3: "three players"}[len(after.hands)]
                case events.Laid(contract=10):
                    yield "contract 10"
                case events.Laid(contract=None):
                    yield "a further meld"
                case events.Added(card="JK", end="low"):
                    yield "a wild below a run"
                case events.Reshuffled():
                    yield "a reshuffle"
                case events.DealEnded(ending="stock"):
                    yield "a spent stock"
                case events.Dealt(deal=11):
                    yield "a deal past the tenth"
                case events.Dealt() if len(set(after.book.contracts)) > 1:
                    yield "different contracts"
