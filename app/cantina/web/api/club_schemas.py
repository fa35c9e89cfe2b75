"""The bodies and answers of the JSON routes for clubs."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from cantina.clubs.commands.door import Way
from cantina.clubs.commands.ledger import Adjustment
from cantina.clubs.commands.membership import MOST_MEMBERS
from cantina.clubs.commands.settings import TimeZone
from cantina.clubs.protocol import NextNightInfo
from cantina.clubs.roster_table import MOST_COLUMNS
from cantina.core.inputs import Amount, CommandId, Input, Name, Reason
from cantina.core.money import Currency
from cantina.core.settling import Debt
from cantina.web.api.access import LinkKey

Names = Annotated[list[Name], Field(min_length=1, max_length=MOST_MEMBERS)]


class NewClub(Input):
    id: CommandId | None = None
    name: Name
    currency: Currency
    members: Names
    """The first is the creator."""
    time_zone: TimeZone = "UTC"
    rules: dict[str, dict[str, Any]] = Field(default_factory=dict)


class Named(BaseModel):
    id: str
    name: str


class FoundedClub(BaseModel):
    club: str
    token: str
    members: list[Named]


class ClubSummary(BaseModel):
    club: str
    name: str
    balance: int | None
    """Null for somebody with the read-only link."""
    currency: str
    digits: int
    next_night: NextNightInfo | None


class ClubSettings(Input):
    """What is left out stays as it is."""

    name: Name | None = None
    currency: Currency | None = None
    time_zone: TimeZone | None = None
    rules: dict[str, dict[str, Any]] = Field(default_factory=dict)


class Deletion(Input):
    name: str
    """The club's, typed to be sure."""


class PastedText(Input):
    text: str


class PastedRoster(PastedText):
    columns: Annotated[list[Annotated[int, Field(ge=0)]], Field(max_length=MOST_COLUMNS)] | None = None
    headed: bool | None = None


class NewMembers(Input):
    id: CommandId | None = None
    names: Names


class MemberChange(Input):
    """What is left out stays as it is."""

    name: Name | None = None
    admin: bool | None = None
    retired: bool | None = None


class Merger(Input):
    into: str


class Claimable(Named):
    colour: int
    claimed: bool


class Doorway(BaseModel):
    """Where a link leads. `members` are those whom its holder can ask to be."""

    way: Way
    name: str
    members: list[Claimable]
    you: str | None


class Arrival(LinkKey):
    member: str | None = None
    name: Name | None = None


class Arrived(BaseModel):
    token: str
    member: str | None
    waiting: bool
    """For an admin's approval."""


class KnockAnswer(Input):
    admit: bool
    sign_out: bool = False
    """Whether letting the new phone in signs out the old ones, and ends the personal link."""


class NewMemberLink(Input):
    revoke: bool = False
    """Also sign the member's other phones out."""


class Between(Input):
    id: CommandId
    payer: str = Field(alias="from")
    payee: str = Field(alias="to")
    amount: Amount
    note: Reason | None = None

    @property
    def debt(self) -> Debt:
        return Debt(self.payer, self.payee, self.amount)


class NewPayment(Between):
    """`from` has handed money to `to`."""

    seq: Annotated[int, Field(ge=0)] | None = None
    after: Annotated[int, Field(ge=0, lt=2**31)] | None = None
    """In place of `seq`: how many entries the sender had seen. Any later payment between the two gets 409."""
    apart: list[int] = Field(default=[], max_length=1000)
    """The entries that are known to be other payments."""
    paid_at: str | None = None


class NewAdjustment(Between):
    """`from` owes `to`."""

    kind: Adjustment


class Reversal(Input):
    cause: Literal["mistake"] | None = None
    """A payment was marked by mistake. It reads as a note, in each reader's language."""
    id: CommandId | None = None
    note: Reason | None = None


class Recorded(BaseModel):
    entry: int
    seq: int


BROWSER_TYPES = {"ClubSummary": ClubSummary, "Doorway": Doorway}
