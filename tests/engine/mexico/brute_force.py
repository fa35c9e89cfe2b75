"""The odds the slow way, sharing nothing with the engine: every throw of every turn, with every player's chance."""

from functools import cache
from itertools import product

ORDER = [31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21]
THROWS = list(product(range(1, 7), repeat=2))


def mean(outcomes):
    return [sum(column) / len(outcomes) for column in zip(*outcomes, strict=True)]


def settled(improve, guess):
    while True:
        guess, last = improve(guess), guess
        if max(abs(new - old) for new, old in zip(guess, last, strict=True)) < 1e-12:
            return guess


@cache
def solved(players, ties="rolloff", free_31=False, hold=False, last_lives=False, most=3):
    """The round, once its replays have stopped changing it."""
    rounds = []

    def improve(replay):
        rounds.append(Round(players, ties, free_31, hold, last_lives, most, replay))
        return rounds[-1].turn((), most)

    settled(improve, [1 / players] * players)
    return rounds[-1]


class Round:
    def __init__(self, players, ties, free_31, hold, last_lives, most, replay):
        self.players, self.ties, self.free_31, self.hold = players, ties, free_31, hold
        self.last_lives, self.most, self.replay = last_lives, most, replay
        self.turn, self.throw = cache(self.turn), cache(self.throw)

    def payers(self, rolls):
        worst = min(rolls, key=ORDER.index)
        tied = [player for player, roll in enumerate(rolls) if roll == worst]
        everyone = len(tied) == self.players
        if everyone and (worst == 21 or self.ties == "subround"):
            return self.replay
        if len(tied) == 1 or (self.ties == "all_pay" and not (everyone and self.last_lives)):
            shares = [1] * len(tied)
        else:
            most = self.most if self.ties == "subround" else 1
            shares = solved(len(tied), "subround", self.free_31, self.hold, False, most).replay
        return [shares[tied.index(player)] if player in tied else 0 for player in range(self.players)]

    def turn(self, rolls, allowed):
        return self.payers(rolls) if len(rolls) == self.players else self.throw(rolls, allowed, 0)[None]

    def stand(self, rolls, allowed, used, roll):
        return self.turn((*rolls, roll), allowed if rolls else used)

    def throw(self, rolls, allowed, used):
        """Everyone's chances when the next player rolls, by the face that they keep."""

        def choose(options):
            least = min(option[len(rolls)] for option in options)
            return next(option for option in options if option[len(rolls)] <= least * (1 + 1e-10))

        def after(kept, first, second):
            """The outcome of a throw, or for a free 31 the faces that may be kept."""
            roll = 10 * max(first, second) + min(first, second)
            new = [second] if kept else [first, second]
            keeps = [None, *(face for face in new if self.hold and face <= 2)]
            if roll == 31 and self.free_31:
                return tuple(keeps)
            options = [self.stand(rolls, allowed, used + 1, roll)]
            if roll != 21 and used + 1 < allowed:
                options += [self.throw(rolls, allowed, used + 1)[keep] for keep in keeps]
            return choose(options)

        outcomes = {
            kept: [after(kept, *dice) for dice in THROWS if kept in (None, dice[0])]
            for kept in ([None, 1, 2] if self.hold else [None])
        }
        risks = dict.fromkeys(outcomes, (0,) * self.players)
        for _ in range(14 if self.free_31 else 1):  # a longer run of free 31s is rarer than one in 10 ** 12
            risks = {
                kept: mean([choose([risks[keep] for keep in end]) if isinstance(end, tuple) else end for end in ends])
                for kept, ends in outcomes.items()
            }
        return risks
