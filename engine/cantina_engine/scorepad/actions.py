"""The entry of one player's score."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from cantina_engine.scorepad.entries import Entry, RoundNumber
from cantina_engine.scorepad.state import Figures


class ScoreEntry(Entry):
    type: Literal["score"] = "score"
    round: RoundNumber
    player: StrictInt
    points: Annotated[StrictInt, Field(ge=0)] | None

    @property
    def figures(self) -> Figures:
        return Figures(self.points)
