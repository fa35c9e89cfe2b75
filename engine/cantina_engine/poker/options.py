"""The house rules."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from cantina_engine.core import values

Advance = Literal["made", "everyone"]
DealSize = Literal["by_deal", "by_contract"]
Winner = Literal["points", "finisher"]
Aces = Literal["either", "high"]
Wilds = Literal["any", "half"]


class PokerRules(values.Rules):
    strict: bool = False
    contracts: Annotated[int, Field(ge=1, le=10)] = 10
    advance: Advance = "made"
    deal_size: DealSize = "by_deal"
    winner: Winner = "points"
    aces: Aces = "either"
    wilds: Wilds = "any"
    min_straight: Annotated[int, Field(ge=3, le=5)] = 5
    must_lay: bool = False
    buys: Annotated[int, Field(ge=0, le=3)] = 0


@dataclass(frozen=True, kw_only=True)
class House:
    """Rules that have been checked, as the plain value that states and views carry."""

    strict: bool
    contracts: int
    advance: Advance
    deal_size: DealSize
    winner: Winner
    aces: Aces
    wilds: Wilds
    min_straight: int
    must_lay: bool = False
    buys: int = 0

    @classmethod
    def of(cls, rules: "PokerRules | House") -> "House":
        return rules if isinstance(rules, House) else cls(**rules.model_dump())

    @property
    def lowest_rank(self) -> int:
        """Where a run may start."""
        return 1 if self.aces == "either" else 2

    def fewest_naturals(self, size: int) -> int:
        """How many cards of a new meld may not be wild."""
        return (size + 1) // 2 if self.wilds == "half" else 1


CLASSIC = House.of(PokerRules())
