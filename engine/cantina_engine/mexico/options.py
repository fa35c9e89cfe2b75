"""Mexico's house rules."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, Self

from pydantic import Field, model_validator

from cantina_engine.core.game import IllegalMove
from cantina_engine.core.text import money, t
from cantina_engine.core.values import MAX_AMOUNT, Rules

SEATS = range(2, 21)
MOST_LIVES = 100
MOST_ROUNDS = 1000

Ties = Literal["rolloff", "subround", "all_pay"]


def check_head_count(seats: int) -> None:
    if seats not in SEATS:
        raise IllegalMove(
            t(
                "Mexico is for {least} to {most} players, and this table has {seats}.",
                least=SEATS[0],
                most=SEATS[-1],
                seats=seats,
            )
        )


@dataclass(frozen=True)
class House:
    """The house rules that bear on how a turn is best played."""

    ties: Ties = "rolloff"
    free_31: bool = False
    hold: bool = False


class MexicoRules(Rules):
    stake: int = Field(default=3000, ge=1, le=MAX_AMOUNT)
    increment: int = Field(default=500, ge=1, le=MAX_AMOUNT)
    ties: Ties = "rolloff"
    mexico_raises: Literal["off", "double", "add"] = "off"
    free_31: bool = False
    hold: bool = False
    hundreds: bool = False
    real_dice: bool = False
    rounds: int | None = Field(default=None, ge=1, le=MOST_ROUNDS)

    @model_validator(mode="after")
    def _stake_is_whole_lives(self) -> Self:
        if self.stake % self.increment or self.lives > MOST_LIVES:
            nearest = min(max(round(self.stake / self.increment), 1), MOST_LIVES) * self.increment
            raise ValueError(
                t(
                    "The stake must be a whole number of lives, 1 to {most} of them. At {life} a life, try {stake}.",
                    most=MOST_LIVES,
                    life=money(self.increment),
                    stake=money(nearest),
                )
            )
        return self

    @property
    def lives(self) -> int:
        return self.stake // self.increment

    @property
    def house(self) -> House:
        return _house(self.ties, self.free_31, self.hold)


_house = cache(House)  # every view names its house, and there are only twelve
