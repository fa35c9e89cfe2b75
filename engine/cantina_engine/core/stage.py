"""How far a game has got, as a code that can be stored and later put into any language."""

from dataclasses import dataclass
from typing import Literal

from cantina_engine.core.text import Text, t


@dataclass(frozen=True)
class Stage:
    """
    >>> Stage("round", 3, of=13).text, Stage("deal", 5, of=10, contract=4).text
    ('Round 3 of 13', 'Deal 5, contract 4 of 10')
    """

    kind: Literal["opening", "round", "deal", "finished"]
    number: int = 0
    of: int | None = None
    """How many rounds or deals there are or, with a `contract`, how many contracts."""
    contract: int | None = None
    """The highest that anyone has reached."""

    @property
    def text(self) -> Text:
        match self.kind:
            case "opening":
                return t("Rolling for the lead")
            case "round" if self.of is None:
                return t("Round {round}", round=self.number)
            case "round":
                return t("Round {round} of {rounds}", round=self.number, rounds=self.of)
            case "deal" if self.contract is None:
                return t("Deal {deal} of {deals}", deal=self.number, deals=self.of)
            case "deal":
                return t(
                    "Deal {deal}, contract {contract} of {contracts}",
                    deal=self.number,
                    contract=self.contract,
                    contracts=self.of,
                )
            case "finished":
                return t("Finished")
