"""What a player may ask to do."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from cantina_engine.core.values import Action


class Roll(Action):
    type: Literal["roll"] = "roll"
    dice: Annotated[tuple[StrictInt, ...], Field(max_length=6)] | None = None
    """With real dice, the one or two faces just rolled."""
    keep: StrictInt | None = None
    """Under `hold`, the face of the die to leave on the table."""


class Stand(Action):
    type: Literal["stand"] = "stand"


MexicoAction = Annotated[Roll | Stand, Field(discriminator="type")]

Move = Literal["stand", "roll", "keep"]
"""The kinds of choice: `keep` is a roll with one die kept."""

ROLL = Roll()
STAND = Stand()
