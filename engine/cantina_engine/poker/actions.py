"""What a player may ask to do."""

from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictInt, StrictStr

from cantina_engine.core.values import Action
from cantina_engine.poker.cards import known
from cantina_engine.poker.melds import End, Kind

MOST_CARDS = 27
"""In a hand, after three buys and a draw."""

Source = Literal["stock", "discard"]
KnownCard = Annotated[StrictStr, AfterValidator(known)]
Cards = Annotated[tuple[KnownCard, ...], Field(max_length=MOST_CARDS)]
Low = Annotated[StrictInt, Field(ge=1, le=13)]


class Proposal(BaseModel):
    """A meld as a player offers it: cards in any order, and for a run the rank that it starts on, if they care."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    kind: Kind
    cards: Cards
    low: Low | None = None


class Draw(Action):
    type: Literal["draw"] = "draw"
    source: Source = Field(alias="from")


class Lay(Action):
    type: Literal["lay"] = "lay"
    melds: Annotated[tuple[Proposal, ...], Field(max_length=MOST_CARDS)]


class Add(Action):
    type: Literal["add"] = "add"
    meld: StrictInt
    card: KnownCard
    end: End | None = None


class Discard(Action):
    type: Literal["discard"] = "discard"
    card: KnownCard


class Buy(Action):
    """Asks for the discard, out of turn."""

    answers_offer: ClassVar[bool] = True
    type: Literal["buy"] = "buy"


class Withdraw(Action):
    """Takes back an ask that is not yet settled."""

    answers_offer: ClassVar[bool] = True
    type: Literal["withdraw"] = "withdraw"


PokerAction = Draw | Lay | Add | Discard | Buy | Withdraw

DRAW_STOCK = Draw.model_validate({"from": "stock"})
TAKE_DISCARD = Draw.model_validate({"from": "discard"})
BUY = Buy()
WITHDRAW = Withdraw()
