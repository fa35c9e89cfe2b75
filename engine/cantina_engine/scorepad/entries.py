"""What every entry made at a real table has, whatever the game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Protocol, runtime_checkable

from pydantic import Field, StrictInt, StrictStr

from cantina_engine.core.game import IllegalMove, Overtaken
from cantina_engine.core.values import Action, VisibleEvent

RoundNumber = Annotated[StrictInt, Field(ge=1)]

RECENT = 4
"""How many lines of the log a view has."""


class Entry(Action):
    """Several phones make entries at once, or late, so each may say what its author was looking at."""

    id: StrictStr | None = None
    """What later entries call this one. In a room it is the id of the message."""
    replaces: StrictStr | None = None
    """The entry that its author saw in force, or null for none. Leaving it out is not the same as null."""

    @property
    def is_guarded(self) -> bool:
        return "replaces" in self.model_fields_set

    def known_as(self, entries_before: int) -> str:
        return self.id or f"#{entries_before + 1}"

    def too_late(self, why: str) -> IllegalMove:
        """A guarded entry was good for all that its author knew, so it was overtaken rather than wrong."""
        return Overtaken(why) if self.is_guarded else IllegalMove(why)


@dataclass(frozen=True, kw_only=True)
class Note(VisibleEvent):
    """A real table has no secrets, so everyone reads the same."""

    type: str
    """The type of the event."""


@runtime_checkable
class ScoredOffline(Protocol):
    """A game that a browser can also score by itself, with no signal."""

    def constants(self) -> Mapping[str, Any]:
        """The figures and phrases that it needs for that, as plain values."""
