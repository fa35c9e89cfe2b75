from dataclasses import replace
from itertools import pairwise

from cantina_engine.train import BOX
from cantina_engine.train import events as ev
from cantina_engine.train.actions import Done, Draw, Play
from cantina_engine.train.tiles import HAND_SIZES, full_set, is_double, upright
from tests.engine.all_games import AllGames

TABLES = [(highest, seats) for highest, sizes in HAND_SIZES.items() for seats in sizes]


def any_table(rng, highest, seats):
    largest = (len(full_set(highest)) - 2) // seats
    first_engine = rng.choice([None, rng.randint(0, highest)])
    engines = 1 + (highest if first_engine is None else first_engine)
    options = {
        "set": highest,
        "hand_size": rng.choice([None, None, None, rng.randint(1, 3), rng.randint(1, largest), largest]),
        "first_engine": first_engine,
        "rounds": None if engines <= 3 or highest == 6 else rng.randint(1, 2),
        "doubles": rng.choice(["free", "cover", "strict"]),
        "first_turn": rng.choice(["one", "chain"]),
        "own_train_first": rng.random() < 0.4,
        "out_on_double": rng.random() < 0.5,
        "double_blank": rng.choice([0, 25, 50]),
        "engine": rng.choice(["set_aside", "dealt"]),
        "more_doubles": rng.random() < 0.5,
        "leaver_scores_hand": rng.random() < 0.5,
    }
    return BOX.rules(changes=options), seats


class TestTrain(AllGames):
    box = BOX
    seeds = range(3 * len(TABLES))
    probe_share = 0.02
    must_reach = frozenset(
        {
            "a blocked round",
            "two draws in a turn",
            "going out on a double",
            "a draw after a last double",
            "a lapsed duty",
            "several duties",
            "a chain stopped short",
            "a pass with an empty boneyard",
            "an engine that nobody was dealt",
            "three doubles in a turn",
            *(f"{seats} players, double-{highest}" for highest, seats in TABLES),
        }
    )

    def setup_method(self):
        self.tables = iter(TABLES * 3)

    def random_table(self, rng):
        return any_table(rng, *next(self.tables))

    def choose(self, match, rng):
        state = match.state
        if state.rules.more_doubles and state.rules.set == 15 and state.step != "chain":
            # These players save their doubles up, and lay them all in one turn.
            plays = [action for action in match.legal(state.to_move) if isinstance(action, Play)]
            now = state.step == "second" or len({play.tile for play in plays if is_double(play.tile)}) >= 3
            if wanted := [play for play in plays if is_double(play.tile) == now]:
                return rng.choice(wanted)
        return match.advice("expert").action if rng.random() < 0.1 else super().choose(match, rng)

    def candidates(self, state, seat, rng):
        tiles = [*state.hands[seat], rng.choice(full_set(state.rules.set)), (99, -1)]
        if seat != state.to_move:
            tiles = tiles[:1]
        return [Draw(), Done(), *(Play(tile=tile, train=at) for tile in tiles for at in range(-1, state.seats + 2))]

    def assert_conserved(self, state):
        laid = [upright(tile) for train in state.trains for tile in train.tiles]
        held = [tile for hand in state.hands for tile in hand]
        assert tuple(sorted([(state.engine, state.engine), *laid, *held, *state.boneyard])) == full_set(state.rules.set)
        for train in state.trains:
            assert [state.engine, *(outer for _, outer in train.tiles)] == [*(t[0] for t in train.tiles), train.end]

    def swap_hidden(self, state, viewer, rng):
        others = [seat for seat in range(state.seats) if seat != viewer]
        hidden = [*state.boneyard, *(tile for seat in others for tile in state.hands[seat])]
        rng.shuffle(hidden)
        hands = [tuple(hidden.pop() for _ in hand) if seat in others else hand for seat, hand in enumerate(state.hands)]
        drawn = state.drawn and hands[state.to_move][-1]
        return replace(state, hands=tuple(hands), boneyard=tuple(sorted(hidden)), drawn=drawn)

    def swap_hidden_in_event(self, event, viewer, rng):
        tiles = full_set(15)
        if isinstance(event, ev.Drew) and event.seat != viewer:
            return replace(event, tile=rng.choice(tiles))
        if isinstance(event, ev.Dealt):
            hands = [h if seat == viewer else tuple(rng.sample(tiles, len(h))) for seat, h in enumerate(event.hands)]
            return replace(event, hands=tuple(hands))
        return event

    def reached(self, before, events, after):
        first = events[0]
        ended = next((event.result for event in events if isinstance(event, ev.RoundEnded)), None)
        drew = isinstance(first, ev.Drew)
        double = isinstance(first, ev.Played) and is_double(first.tile)
        this_turn = [line.event for line in before.log.lines if line.no > before.turn_starts[-1]]
        doubles = sum(isinstance(event, ev.Played) and event.needs_second for event in this_turn)
        situations = {
            "an engine that nobody was dealt": any(
                (one.type, other.type) == ("drew", "engine_laid") for one, other in pairwise(events)
            ),
            "three doubles in a turn": double and doubles >= 2,
            f"{before.seats} players, double-{before.rules.set}": True,
            "a blocked round": ended and ended.blocked,
            "two draws in a turn": drew and any(isinstance(event, ev.Drew) for event in this_turn),
            "going out on a double": ended and double and first.seat in ended.out,
            "a draw after a last double": drew and not before.hands[first.seat],
            "a lapsed duty": any(isinstance(event, ev.DutyLapsed) for event in events),
            "several duties": len(after.uncovered) > 1 and after.step == "one",
            "a chain stopped short": isinstance(first, ev.TurnBegan),
            "a pass with an empty boneyard": not before.boneyard and any(isinstance(e, ev.Passed) for e in events),
        }
        return [name for name, happened in situations.items() if happened]
