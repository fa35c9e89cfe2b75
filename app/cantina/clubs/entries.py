"""What a club's ledger is made of. An entry is never changed: a later one reverses it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from cantina.core.settling import largest_first
from cantina.rooms.setup import night_title
from cantina_engine import definitions
from cantina_engine.core.values import Mode

EntryKind = Literal["game", "night", "payment", "opening", "correction", "import", "chip_in", "spend", "handover"]
Cause = Literal["corrected", "reopened", "mistake"]
"""Why an entry was reversed: its result was corrected, its game went on, or it was marked paid by mistake."""


@dataclass(frozen=True, slots=True)
class Transfer:
    """The balance of `debit` falls by `amount`, and that of `credit` rises by it."""

    debit: str
    credit: str
    amount: int


@dataclass(frozen=True, slots=True)
class Finish:
    name: str
    member: str | None
    """`None` for a bot, or a night's guest."""
    total: int
    """Net money or points; for a night, the score."""
    place: int
    won: bool


RoundRows = tuple[tuple[int | None, ...], ...]
"""What each round did to each seat's total; `None` where it had no part."""


@dataclass(frozen=True, slots=True)
class Recording:
    """What is kept of a game that had no room."""

    fingerprint: str
    """Of what was sent, by which a repeat is known."""
    rounds: RoundRows = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """How a room's game, or a night, ended."""

    game: str
    finishes: tuple[Finish, ...]
    title: str | None = None
    mode: Mode | None = None
    cash: bool = False
    early: bool = False
    recorded: Recording | None = None


@dataclass(frozen=True, slots=True)
class KittyChange:
    amount: int
    """Below zero is taken out."""
    keeper: str
    """Who kept the kitty then."""
    member: str | None = None
    """Who chipped in."""


@dataclass(frozen=True, slots=True, kw_only=True)
class LedgerEntry:
    no: int
    """From 1, within the club."""
    at: int
    night: str
    """The date of the evening that it belongs to."""
    kind: EntryKind
    transfers: tuple[Transfer, ...] = ()
    by: str | None = None
    """The member who entered it. A game that ran to its end on screen has none, and nor has a night."""
    note: str | None = None
    """As somebody typed it. Release 0.1.0 also stored a cause here, in English."""
    cause: Cause | None = None
    reverses: int | None = None
    """A reversal repeats that entry, with its transfers turned round."""
    request: str | None = None
    """The id that its sender gave it."""
    source: str | None = None
    """The room, night or import."""
    game_no: int | None = None
    """In an import, it counts the dated rows. Opening balances have none."""
    result: Result | None = None
    kitty: KittyChange | None = None
    """The entries that have one are the kitty's book."""

    @property
    def is_play(self) -> bool:
        """Whether its date counts as one of the club's nights."""
        return self.result is not None or (self.kind == "import" and self.game_no is not None)


def changes(transfers: Iterable[Transfer], known_as: Callable[[str], str]) -> Counter[str]:
    """What they do to each balance."""
    changed: Counter[str] = Counter()
    for transfer in transfers:
        changed[known_as(transfer.debit)] -= transfer.amount
        changed[known_as(transfer.credit)] += transfer.amount
    return changed


def debts(nets: Mapping[str, int]) -> tuple[Transfer, ...]:
    """Transfers that make these changes, which add up to zero."""
    return tuple(Transfer(debt.payer, debt.payee, debt.amount) for debt in largest_first(nets))


def title_of(title: str | None, game: str) -> str:
    """A room's title is `None`, and it goes by its game. A night's is empty where the host gave none."""
    return definitions()[game].title if title is None else night_title(title, game)
