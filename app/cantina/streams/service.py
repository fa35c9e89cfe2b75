"""What sets one kind of stream apart: its events, its state, and what its watchers see."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from sqlalchemy import Table

from cantina.core.errors import Refusal
from cantina.store.writer import Row
from cantina.streams.connection import Connection
from cantina.streams.presence import Presence

if TYPE_CHECKING:
    from cantina.streams.hub import Hub
    from cantina.streams.stream import Stream

S = TypeVar("S")
E = TypeVar("E")

SERVER = "server"
"""The actor of what the server does by itself."""


class Stamp(NamedTuple):
    """A commit's place in the log, and its time."""

    stream: str
    seq: int
    at: int
    actor: str | None = None
    """Whose command it is. Known only as it is committed, so `evolve` must not read it."""


class Moment(NamedTuple):
    """What a decision may know besides the state."""

    now: int
    seq: int
    """Of the last commit."""
    presence: Presence


Decide = Callable[[S, Moment], Sequence[Any]]


@dataclass(slots=True)
class Command(Generic[S]):
    """Something asked of a stream. One actor's `id` takes effect once, however often it is sent."""

    actor: str
    id: str
    decide: Decide[S]
    """Gives the events, or raises `Refusal`. It has no side effects: after a lost race it runs again."""
    opens: bool = False
    """It makes the stream, and is given the kind's blank state."""


@dataclass(frozen=True, slots=True)
class OutboxMessage:
    """News for another stream. It is stored with the commit, and received exactly once and in order."""

    kind: str
    recipient: str
    body: Any


@dataclass(frozen=True, slots=True)
class Timer(Generic[S]):
    """What the server is to do at a set time. Any process may do it: `id` makes it happen once."""

    id: str
    at: int
    prepare: Callable[[], Awaitable[Decide[S]]]
    grounds: object = None
    """What it was planned on. When that changes, it is planned afresh."""


@dataclass(slots=True)
class FrameInputs(Generic[S]):
    """All that goes into a round of frames."""

    seq: int
    state: S
    events: Sequence[Any]
    presence: Presence
    followed: Mapping[str, Any]
    """The states of the streams that `Service.follows` named, by id, as far as they have loaded."""
    memo: dict[str, Any] = field(default_factory=dict)
    """Kept from one round of frames to the next."""


FrameBuilder = Callable[[str | None], Mapping[str, Any]]


class Service(ABC, Generic[S, E]):
    """States are immutable, and events are dataclasses that orjson can write."""

    name: ClassVar[str]
    path: ClassVar[str]
    """The page of one such stream, with `{}` for its id."""
    format: ClassVar[int] = 1
    """Stored with each entry. Raise it when events change shape, and have `read_event` read the old ones."""
    snapshot_format: ClassVar[int] = 1
    """Raise it when the state changes shape or meaning: older snapshots are then passed over."""
    keeps_old_snapshots: ClassVar[bool] = False
    books: ClassVar[Sequence[Table]] = ()
    """The tables that `rows` fills. `cantina check` compares them with the log."""

    def __init__(self, hub: Hub) -> None:
        self.hub = hub

    @abstractmethod
    def blank(self) -> S:
        """The state before the first event."""

    @abstractmethod
    def read_event(self, state: S, json: dict[str, Any], version: int) -> E: ...

    @abstractmethod
    def evolve(self, state: S, event: E, stamp: Stamp) -> S:
        """Apply a fact. It checks nothing."""

    @abstractmethod
    def devices(self, state: S) -> Set[str]:
        """The devices whose home page lists it. It is asked at every commit, so keep it at hand."""

    @abstractmethod
    def frame_builder(self, inputs: FrameInputs[S]) -> FrameBuilder:
        """Gives the frame for each device. It raises `Refusal` for one that may not watch, which closes its socket."""

    async def handle(self, stream: Stream[S], connection: Connection, message: dict[str, Any]) -> None:
        """Take a message from a socket."""
        raise Refusal("malformed", f"A {self.name}’s socket only shows it. Change it through the HTTP routes.")

    def rows(self, before: S, after: S, events: Sequence[E], stamp: Stamp) -> Iterable[Row]:
        """Rows of `books` to store with a commit."""
        return ()

    def letters(self, before: S, after: S, events: Sequence[E], stamp: Stamp) -> Iterable[OutboxMessage]:
        return ()

    def is_opened_by(self, body: Any) -> bool:
        """Whether a letter makes its recipient. `receive` is then given the blank state."""
        return False

    async def prepare_message(self, recipient: str, sender: str, body: Any) -> Any:
        """What `receive` is given for a letter: its body, which a kind may add to from the database."""
        return body

    def receive(self, state: S, sender: str, body: Any, moment: Moment) -> Sequence[E]:
        """Decide on a letter, whose body comes as plain JSON."""
        return ()

    def snapshot(self, state: S, events: Sequence[E], stamp: Stamp) -> bytes | None:
        """JSON from which `restore` gives this state, if this commit is a good place for waking to start."""
        return None

    def restore(self, snapshot: str) -> S:
        raise NotImplementedError(f"A {self.name} takes no snapshots.")

    def follows(self, state: S) -> Iterable[tuple[str, str]]:
        """The kind and id of each stream that its frames show live."""
        return ()

    def attended(self, state: S, presence: Presence) -> bool:
        """Whether somebody is here for whom chores should run."""
        return False

    def timer(self, state: S, attended_since: int, presence: Presence) -> Timer[S] | None:
        return None

    def audit(self, state: S) -> Iterable[str]:
        """What is wrong with a folded state, for `cantina check`."""
        return ()


AnyService = Service[Any, Any]
