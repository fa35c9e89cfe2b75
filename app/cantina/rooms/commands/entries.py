"""What an entry at a real table may say besides a score: what its phone had seen, when it was made, and an end."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from cantina.core.errors import Refusal
from cantina.core.inputs import Input
from cantina.rooms import actions, events
from cantina.rooms.commands import hosting, seating
from cantina.rooms.decision import RoomDecision
from cantina_engine.core.text import t


class Circumstances(Input):
    seen_turn: int | None = None
    """The frame's `turn`. Under any other the entry is stale, so that no round slips in unseen."""
    made_at: Annotated[int, Field(ge=0)] | None = None
    """Unix time in milliseconds, for an entry that has waited for a signal."""


class EndEntry(Input):
    type: Literal["end"]
    id: str | None = None
    pot: Literal["refund", "share"] = "refund"


class ResignEntry(Input):
    type: Literal["resign"]
    id: str | None = None
    seat: int


_TABLE_ENTRIES: TypeAdapter[EndEntry | ResignEntry] = TypeAdapter(
    Annotated[EndEntry | ResignEntry, Field(discriminator="type")]
)


def table_entry(entry: Mapping[str, Any]) -> EndEntry | ResignEntry | None:
    """These two are room actions as well. As entries they keep their place among the rounds."""
    return _TABLE_ENTRIES.validate_python(entry) if entry.get("type") in ("end", "resign") else None


def take_circumstances(decision: RoomDecision, entry: dict[str, Any]) -> Circumstances:
    """Takes them out of the entry, which is then the game's alone."""
    said = Circumstances.model_validate({name: entry.pop(name, None) for name in Circumstances.model_fields})
    if said.seen_turn not in (None, decision.room.turn):
        raise Refusal("stale", t("The game has moved on since then."))
    return said


def carry_out(decision: RoomDecision, entry: EndEntry | ResignEntry) -> None:
    if (parent := decision.setup.parent) and parent.kind == "night":
        raise Refusal("forbidden", t("At a night, that needs a signal. Ask its host."))
    if isinstance(entry, EndEntry):
        hosting.end(decision, actions.End(type="end", pot=entry.pot))
    elif entry.seat in decision.setup.seats_of(decision.device):
        seating.resign(decision, entry.seat)
    else:
        decision.must_be_playing()
        seating.remove(decision, actions.Remove(type="remove", seat=entry.seat))


def date_the_end(decision: RoomDecision, said: Circumstances) -> None:
    """Call it after an entry into a game that was under way."""
    if said.made_at is not None and said.made_at < decision.moment.now and decision.room.phase == "over":
        decision.emit(events.Backdated(said.made_at))
