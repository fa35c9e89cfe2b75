"""What a running stream asks of its service."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic

from cantina.core.languages import SharedJson
from cantina.streams.aggregate import Aggregate
from cantina.streams.connection import Viewer
from cantina.streams.presence import Presence
from cantina.streams.scheduler import Timer
from cantina_engine.core.decision import S


@dataclass(slots=True)
class FrameInputs(Generic[S]):
    """All that goes into a round of frames."""

    seq: int
    state: S
    events: Sequence[Any]
    presence: Presence
    now: int
    followed: Mapping[str, Any] = field(default_factory=dict)
    """The states of the streams that `follows` named, by id, as far as they have loaded."""
    memo: dict[str, Any] = field(default_factory=dict)
    """Kept from one round of frames to the next."""

    def shared(self, name: str, value: object) -> SharedJson:
        """A part of many frames. While it stays equal it is not written again, and counts as unchanged."""
        kept: tuple[object, SharedJson] | None = self.memo.get(name)
        if kept is None or kept[0] != value:
            kept = self.memo[name] = (value, SharedJson(value))
        return kept[1]


FrameBuilder = Callable[[Viewer], Mapping[str, Any]]


class StreamHooks(ABC, Generic[S]):
    name: ClassVar[str]
    """The same as its aggregate's."""
    path: ClassVar[str]
    """The page of one such stream, with `{}` for its id."""
    not_found: ClassVar[str]
    """Says that there is no such stream."""
    aggregate: Aggregate[S, Any]
    shows_moves: ClassVar[bool] = False
    """Its frames hold each commit's events and who is connected. Other frames are whole, so a page may skip some."""

    @abstractmethod
    def frame_builder(self, inputs: FrameInputs[S]) -> FrameBuilder:
        """Gives the frame for each viewer. It raises `Refusal` for one that may not watch, which closes its socket."""

    async def prepare_message(self, recipient: str, sender: str, body: Any) -> Any:
        """What the aggregate receives for an outbox message: its JSON, which a service may add to from the database."""
        return body

    def follows(self, state: S) -> Iterable[tuple[str, str]]:
        """The kind and id of each stream that its frames show live."""
        return ()

    def attended(self, state: S, presence: Presence) -> bool:
        """Whether somebody is here for whom clocks should run."""
        return False

    def timer(self, stream: str, state: S, attended_since: int | None, presence: Presence) -> Timer[S] | None:
        """`attended_since` is `None` while it is not attended, or has no socket on this process."""
        return None
