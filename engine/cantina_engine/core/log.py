"""A game's log. The state keeps the latest events, numbered; they are put into words only when somebody looks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar, cast

from pydantic import SerializeAsAny

from cantina_engine.core.take_back import TakenBack, told
from cantina_engine.core.text import Text
from cantina_engine.core.values import Event, Seat, State, VisibleEvent, changed

VisibleT = TypeVar("VisibleT", bound=VisibleEvent)
Witness = Callable[[Any, Seat | None], VisibleT | None]


@dataclass(frozen=True)
class LogLine:
    no: int
    event: SerializeAsAny[Event]

    _public: ClassVar[Any] = None
    """What spectators see, once it has been composed. It is a cache, and is never compared, dumped or pickled."""

    def __reduce__(self) -> tuple[Any, ...]:
        return LogLine, (self.no, self.event)

    def seen_by(self, viewer: Seat | None, witness: Witness[VisibleT]) -> VisibleT:
        if viewer is not None and viewer == self.event.confidant:
            return self._composed(viewer, witness)
        if self._public is None:
            object.__setattr__(self, "_public", self._composed(None, witness))
        public: VisibleT = self._public
        return public

    def _composed(self, viewer: Seat | None, witness: Witness[VisibleT]) -> VisibleT:
        visible = cast(VisibleT, told(self.event)) if isinstance(self.event, TakenBack) else witness(self.event, viewer)
        assert visible, "an event with nothing to show is not logged"
        you = visible.says.you_forms if isinstance(visible.says, Text) else {}
        return changed(visible, {"no": self.no, "you": you})


@dataclass(frozen=True)
class Log:
    count: int = 0
    """How many lines the game has had, and so the number of the last."""
    lines: tuple[LogLine, ...] = ()
    """The latest, oldest first."""

    def after(self, event: Event, keep: int) -> "Log":
        """The log once this has happened, cut down to its last `keep` lines."""
        count, lines = self.count, self.lines
        if event.is_logged:
            count += 1
            lines = (*lines, LogLine(count, event))
        return Log(count, lines[-keep:] if keep else ())

    def recent(self, witness: Witness[VisibleT]) -> tuple[VisibleT, ...]:
        """The lines as a spectator reads them."""
        return tuple([line._public or line.seen_by(None, witness) for line in self.lines])

    def lines_for(self, events: Sequence[Event]) -> list[LogLine]:
        """The lines of the events that have just happened, including any that the log is too short to keep."""
        logged = [event for event in events if event.is_logged]
        kept = self.lines[-len(logged) :] if logged else ()
        dropped = logged[: len(logged) - len(kept)]
        return [*(LogLine(no, event) for no, event in enumerate(dropped, self.count - len(logged) + 1)), *kept]


@dataclass(frozen=True, kw_only=True)
class LoggedState(State):
    log: Log = Log()
