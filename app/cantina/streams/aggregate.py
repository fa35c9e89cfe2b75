"""The pure part of a kind of stream: its events, its state, and what is stored with each commit."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Table

from cantina.store.writer import Row
from cantina.streams.decision import Decide
from cantina_engine.core.decision import E, S


class Stamp(NamedTuple):
    """A commit's place in the log, and its time."""

    stream: str
    seq: int
    at: int
    actor: str | None = None
    """Whose command it is. Known only as it is committed, so `evolve` must not read it."""


@dataclass(frozen=True, slots=True)
class OutboxMessage:
    """News for another stream. It is stored with the commit, and received exactly once and in order."""

    kind: str
    recipient: str
    body: Any


class Aggregate(ABC, Generic[S, E]):
    """States are immutable, and events are dataclasses that orjson can write. Nothing here waits or has effects."""

    name: ClassVar[str]
    """The kind of stream: `room`, `club` or `night`."""
    format: ClassVar[int] = 1
    """Stored with each commit. Raise it when events change shape, and have `read_event` read the old ones."""
    snapshot_format: ClassVar[int] = 1
    """Raise it when the state changes shape or meaning: older snapshots are then passed over."""
    kept_snapshot_format: ClassVar[int] = 0
    """That of the snapshots for which `keeps_snapshot` holds. Every other is replaced by the next."""
    summaries: ClassVar[TypeAdapter[Any]] = TypeAdapter(None)
    """Writes and reads what `summary` gives."""
    projections: ClassVar[Sequence[Table]] = ()
    """The tables that `rows` fills. `cantina check` compares them with the log."""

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
    def receive(self, sender: str, body: Any) -> Decide[S]:
        """The decision on a message from another stream's outbox."""

    def is_opened_by(self, body: Any) -> bool:
        """Whether a message makes its recipient, which then decides on the blank state."""
        return False

    def rows(self, before: S, after: S, events: Sequence[E], stamp: Stamp) -> Iterable[Row]:
        """Rows of `projections` to store with a commit."""
        return ()

    def outbox(self, before: S, after: S, events: Sequence[E], stamp: Stamp) -> Iterable[OutboxMessage]:
        return ()

    def snapshot(self, state: S, events: Sequence[E], stamp: Stamp) -> bytes | None:
        """JSON from which `restore` gives this state, if this commit is a good place for waking to start."""
        return None

    def keeps_snapshot(self, state: S) -> bool:
        """Whether a snapshot of this state is kept for good, as a place from which to read history."""
        return False

    @property
    def snapshot_formats(self) -> tuple[int, ...]:
        """Those that `restore` reads."""
        return self.snapshot_format, self.kept_snapshot_format

    def restore(self, snapshot: str) -> S:
        raise NotImplementedError(f"A {self.name} takes no snapshots.")

    def summary(self, state: S) -> Any:
        """What a list shows of it, stored whenever it changes so that the list wakes nothing."""
        return None

    def audit(self, state: S) -> Iterable[str]:
        """What is wrong with a folded state, for `cantina check`."""
        return ()


AnyAggregate = Aggregate[Any, Any]
