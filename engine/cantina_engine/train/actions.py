"""What a player can ask to do."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from cantina_engine.core.values import Action

TileJson = tuple[StrictInt, StrictInt]
"""Two numbers, in either order."""


class Play(Action):
    type: Literal["play"] = "play"
    tile: TileJson
    train: StrictInt
    """An index into the view's `trains`."""


class Draw(Action):
    type: Literal["draw"] = "draw"


class Done(Action):
    """Stops a first-turn chain that could go on."""

    type: Literal["done"] = "done"


TrainAction = Annotated[Play | Draw | Done, Field(discriminator="type")]
