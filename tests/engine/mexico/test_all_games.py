from cantina_engine.mexico import BOX, Roll, Stand
from cantina_engine.mexico.events import Began, GameEnded, Rolled, RoundLost
from cantina_engine.mexico.rules import dice_to_roll
from tests.engine.all_games import AllGames


class TestMexico(AllGames):
    box = BOX
    seeds = range(100)
    must_reach = frozenset(
        {"opening tie", "rolloff tie", "subround tie", "round all_mexico", "free", "held", "typed"}
        | {"several pay", "raised", "won", "share"}
    )

    def random_table(self, rng):
        increment = rng.choice([1, 35, 500])
        seats = rng.choice([2, 2, 2, 3, 3, 4, 5, 6, rng.randint(7, 20)])
        changes = {
            "increment": increment,
            "stake": increment * rng.randint(1, max(1, 20 // seats)),
            "ties": rng.choice(["rolloff", "subround", "all_pay"]),
            "mexico_raises": rng.choice(["off", "double", "add"]),
            "rounds": rng.choice([None, None, None, 3]),
            **{switch: rng.random() < 0.5 for switch in ("free_31", "hold", "hundreds", "real_dice")},
        }
        return BOX.rules(changes=changes), seats

    def choose(self, match, rng):
        self.state = match.state
        return super().choose(match, rng)

    def probe(self, match, rng):
        self.state = match.state
        return super().probe(match, rng)

    def ready(self, action, rng):
        if self.state.rules.real_dice and isinstance(action, Roll):
            count = dice_to_roll(self.state.round, action.keep)
            return Roll(keep=action.keep, dice=[rng.randint(1, 6) for _ in range(count)])
        return action

    def candidates(self, state, seat, rng):
        wrong_dice = [(), (7, 1), (0,), (1, 2, 3)] + ([] if state.rules.real_dice else [(3,), (6, 5)])
        return [Stand(), *(Roll(keep=face) for face in (None, 0, 1, 2, 3)), *(Roll(dice=dice) for dice in wrong_dice)]

    def assert_conserved(self, state):
        bank = state.bank
        assert sum(bank.money) + bank.pot == state.rules.stake * len(bank.money)
        assert min(*bank.money, bank.pot) >= 0
        assert state.result or all(bank.money[seat] for seat in state.bout.order)

    def reached(self, before, events, after):
        for event in events:
            match event:
                case Began():
                    yield f"{event.phase} {event.cause}"
                case Rolled():
                    yield from (mark for mark in ("free", "held", "typed") if getattr(event, mark))
                case RoundLost() if len(event.outcome.paid) > 1:
                    yield "several pay"
                case RoundLost() if event.outcome.paid[0].amount > before.rules.increment:
                    yield "raised"
                case GameEnded():
                    yield event.ending
