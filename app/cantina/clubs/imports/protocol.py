"""What an import is told, and what its preview answers."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from cantina.core.inputs import Input

Role = Literal["ignore", "name", "amount", "owes", "member", "date", "note", "currency"]
"""What a column holds. `amount` is above zero for who is owed money, and `owes` for who owes it."""
FreeAnswer = Literal["member", "amount", "date"]
Kind = Literal["sheet", "columns", "direction", "name", "currency", "amount", "date", "sum", "total", "again"]


class Choices(Input):
    """What the user has said. Whatever is left out is guessed."""

    sheet: str | None = None
    heading: Annotated[int, Field(ge=0)] | None = None
    """The line of the headings, or 0 for none."""
    roles: list[Role] | None = None
    flip: bool = False
    """Every amount has the wrong sign."""
    answers: dict[str, str] = Field(default_factory=dict)
    """By a question's id, or by a kind for all of that kind."""


class Choice(TypedDict):
    value: str
    label: str


class Question(TypedDict):
    id: str
    kind: Kind
    text: str
    choices: list[Choice]
    takes: FreeAnswer | None
    """Besides its choices: a member's id, an amount in minor units, or an ISO date."""
    answer: str | None


class GridRow(TypedDict):
    line: int
    cells: list[str]


class Grid(TypedDict):
    sheets: list[str]
    sheet: str
    heading: int
    roles: list[Role]
    rows: list[GridRow]
    """The first few."""
    count: int


class Balance(TypedDict):
    name: str
    amount: int
    """Over the whole file. Above zero is owed money."""
    member: str | None
    """Null for somebody who is not in the club yet."""
    adds: int
    """The part of it that is not in the books already."""


class Preview(TypedDict):
    balances: list[Balance]
    questions: list[Question]
    """The first of those that are open."""
    open: int
    answered: list[Question]
    grid: Grid
    rows: int
    """That would be added."""
    known: int
    """Rows that an earlier import has brought."""
    nights: int
    first: str | None
    last: str | None


class Imported(TypedDict):
    id: str
    added: int
    """Entries."""


class ImportInfo(TypedDict):
    id: str
    at: int
    by: str | None
    entries: int
    """That have not been reversed."""
    first: str
    last: str


BROWSER_TYPES = {"Preview": Preview, "Choices": Choices, "ImportInfo": ImportInfo}
