"""The entries that can be made at a real table."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt, StrictStr

from cantina_engine.mexico.options import SEATS
from cantina_engine.scorepad.entries import Entry, RoundNumber

MOST_INCREMENTS = 2 ** SEATS[-1]
"""More than any round can cost, even when every Mexico doubles the loss."""


class Lost(Entry):
    type: Literal["lost"] = "lost"
    loser: StrictInt | Annotated[tuple[StrictInt, ...], Field(min_length=1, max_length=SEATS[-1])]
    increments: Annotated[StrictInt, Field(ge=1, le=MOST_INCREMENTS)] = 1
    round: RoundNumber | None = None
    before: StrictStr | None = None
    """For a round that was missed: the entry of the round that followed it."""


class Undo(Entry):
    type: Literal["undo"] = "undo"
    round: RoundNumber | None = None


TabAction = Annotated[Lost | Undo, Field(discriminator="type")]
