"""What the rules of access ask of a room's, a club's or a night's decision."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from cantina.streams.decision import StreamDecision


class Person(Protocol):
    """A room's player, a club's member or a night's guest."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def devices(self) -> tuple[str, ...]: ...

    @property
    def key(self) -> str | None:
        """The digest of their personal link's secret."""


@dataclass(frozen=True, slots=True)
class Knock:
    """A device that asks the hosts to let it in as a person."""

    id: str
    device: str
    person: str
    name: str | None = None
    """Given by somebody else, who asks to take that person's place."""


P = TypeVar("P", bound=Person)
D = TypeVar("D", bound=StreamDecision[Any, Any])


class Access(ABC, Generic[D, P]):
    """One decision, as the rules of access see it. Each kind of stream stores a change as events of its own."""

    hosts_only: ClassVar[str]
    """The refusal for whoever answers a knock without being a host."""
    links_switch_person: ClassVar[bool] = False
    """Whether a personal link takes a device that is in use as somebody else. At a table that would strand a seat."""

    def __init__(self, decision: D) -> None:
        self.decision = decision

    @property
    @abstractmethod
    def people(self) -> Mapping[str, P]:
        """By id, as the decision has left them so far."""

    @property
    @abstractmethod
    def knocks(self) -> Sequence[Knock]:
        """The oldest first."""

    @abstractmethod
    def owner(self, device: str) -> P | None: ...

    @abstractmethod
    def is_host(self, person: P) -> bool:
        """A club's hosts are its admins."""

    @abstractmethod
    def set_devices(self, person: P, devices: tuple[str, ...]) -> None: ...

    @abstractmethod
    def set_key(self, person: P, key: str | None) -> None: ...

    @abstractmethod
    def open_knock(self, knock: Knock) -> None: ...

    @abstractmethod
    def close_knocks(self, ids: Sequence[str]) -> None: ...

    def takes_part(self, person: P) -> bool:
        """The device of somebody who does not may become another person's."""
        return True

    def carried_by(self, person: P) -> Iterable[P]:
        """Those who play on this person's phone, which can therefore make their links."""
        return ()

    def must_be_reachable(self, person: P) -> None:
        """Refuse a knock for somebody whom no device can be."""

    def signed_in(self, person: P, device: str) -> None:
        """Whatever else follows when a device has become this person's."""

    def replace_person(self, knock: Knock) -> None:
        """Admit a knock that has a `name`."""
        raise NotImplementedError
