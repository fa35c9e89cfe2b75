"""The bodies and answers of the routes that record games."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, model_validator

from cantina.clubs.commands.settings import TimeZone
from cantina.clubs.recorded.alike import Alike
from cantina.clubs.recorded.scoring import MOST_ENTRIES
from cantina.core.inputs import CommandId, Input, Name
from cantina_engine.core.text import t
from cantina_engine.core.values import MAX_AMOUNT

Count = Annotated[int, Field(ge=0, lt=2**31)]
Total = Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]


class Lineup(Input):
    game: str
    players: Annotated[list[str], Field(min_length=1, max_length=64)]
    """Members' ids, in the order of their seats."""


class NewTable(Lineup):
    id: CommandId
    rules: dict[str, Any] | None = None
    """Changes to the club's house rules."""
    cash: bool = False
    kitty: Annotated[int, Field(ge=0, le=100)] = 0
    """The percentage of the winnings that goes to the kitty."""
    seq: Count | None = None
    """The club's, as `/games/alike` gave it. Under any other the answer is 409 `stale`."""


class NewGame(NewTable):
    played_at: str
    entries: Annotated[list[dict[str, Any]], Field(max_length=MOST_ENTRIES)] | None = None
    winner: str | None = None
    totals: list[Total] | dict[str, Total] | None = None
    """In the order of `players`, or by member."""
    replaces: Count | None = None
    """The entry of a game that this one corrects."""

    @model_validator(mode="after")
    def _one_outcome(self) -> Self:
        if [self.entries, self.winner, self.totals].count(None) != 2:
            raise ValueError(t("Give exactly one of “entries”, “winner” and “totals”."))
        return self


class Search(Lineup):
    played_at: str
    after: Count = 0
    """How many of the ledger's entries the phone had seen."""


class OpenedTable(BaseModel):
    room: str


class RoomsClub(Input):
    name: Name
    time_zone: TimeZone = "UTC"
    paid: bool = False
    """The players have settled the room's games among themselves."""


class ClubOfRoom(BaseModel):
    club: str


class Winner(BaseModel):
    name: str
    colour: int
    wins: int


class Wins(BaseModel):
    games: int
    ended_at: int | None
    """When the last of them ended, in seconds since 1970."""
    winners: list[Winner]


BROWSER_TYPES = {"Alike": Alike}
