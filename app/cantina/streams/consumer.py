"""A user of the outbox that is not a stream, such as the sender of push notices."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, NamedTuple

from cantina.store.writer import Change
from cantina.streams.aggregate import AnyAggregate
from cantina.streams.folding import Step

IsLooking = Callable[[Iterable[str]], bool]
"""Whether any of these devices has the stream's page in view."""


class StoredMessage(NamedTuple):
    """A row of the outbox."""

    id: int
    sender: str
    command: str
    kind: str
    recipient: str
    body: str


class Consumer(ABC):
    name: ClassVar[str]
    """The `kind` of its messages."""

    @abstractmethod
    def on_commit(self, aggregate: AnyAggregate, step: Step[Any], is_looking: IsLooking) -> Iterable[Change]:
        """What to store with any stream's commit: its own messages, above all. It is asked at every move."""

    @abstractmethod
    async def consume(self, message: StoredMessage) -> bool:
        """Says whether it is done with. Other messages wait meanwhile, so long work is done a part at a time.

        A message may come twice, and on two processes at once.
        """

    async def load(self) -> None:  # noqa: B027
        """Before the first commit."""

    def start(self) -> None:  # noqa: B027
        """The server is starting."""

    async def finish(self) -> None:  # noqa: B027
        """The server is stopping."""
