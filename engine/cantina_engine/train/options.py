"""The house rules of Mexican Train."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from cantina_engine.core.text import t
from cantina_engine.core.values import Rules
from cantina_engine.train.tiles import head_counts

Doubles = Literal["free", "cover", "strict"]
FirstTurn = Literal["one", "chain"]

LARGEST_HAND = 67


def _whole(value: object) -> object:
    # A Literal compares by equality, and so would take `false` for 0.
    if type(value) is not int:
        raise ValueError(t("This must be a whole number."))
    return value


class TrainRules(Rules):
    set: Annotated[Literal[6, 9, 12, 15], BeforeValidator(_whole)] = 12
    hand_size: int | None = Field(default=None, ge=1, le=LARGEST_HAND)
    first_engine: int | None = Field(default=None, ge=0)
    rounds: int | None = Field(default=None, ge=1)
    doubles: Doubles = "free"
    first_turn: FirstTurn = "one"
    own_train_first: bool = False
    out_on_double: bool = True
    double_blank: Annotated[Literal[0, 25, 50], BeforeValidator(_whole)] = 0
    engine: Literal["set_aside", "dealt"] = "set_aside"
    more_doubles: bool = False
    leaver_scores_hand: bool = False

    @property
    def top_engine(self) -> int:
        """The engine of round 1."""
        return self.set if self.first_engine is None else self.first_engine

    @property
    def round_count(self) -> int:
        return self.rounds or self.top_engine + 1

    @model_validator(mode="after")
    def _fit_the_set(self) -> Self:
        top = self.top_engine
        if top > self.set:
            raise ValueError(t("A double-{highest} set has no {top}–{top} to start from.", highest=self.set, top=top))
        if self.round_count > top + 1:
            raise ValueError(
                t(
                    "From {top}–{top} down to 0–0 there are not {rounds} rounds, only {most}.",
                    top=top,
                    rounds=self.rounds,
                    most=top + 1,
                )
            )
        if not head_counts(self.set, self.hand_size):
            raise ValueError(
                t(
                    "A double-{highest} set is too small for two hands of {size} and a boneyard.",
                    highest=self.set,
                    size=self.hand_size,
                )
            )
        return self
