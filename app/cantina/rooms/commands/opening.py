"""Opening a room."""

from collections.abc import Mapping
from typing import Any

from cantina.core.errors import Refusal, clipped
from cantina.rooms.commands.hosting import chosen_rules
from cantina.rooms.decision import Draft
from cantina.rooms.events import Configured, Opened
from cantina.rooms.model import Parent, Terms
from cantina_engine import boxes
from cantina_engine.core.definition import AnyBox
from cantina_engine.core.text import listed
from cantina_engine.core.values import Mode


def box_named(game: str) -> AnyBox:
    if game not in boxes():
        raise Refusal("malformed", f"There is no game called “{clipped(game)}”. Choose {listed(boxes(), 'or')}.")
    return boxes()[game]


def open_room(
    draft: Draft,
    game: str,
    mode: Mode,
    terms: Terms,
    *,
    parent: Parent | None = None,
    usual_rules: Mapping[str, Any] | None = None,
    preset: str | None = None,
    changes: Mapping[str, Any] | None = None,
) -> None:
    """An empty lobby. Its rules are the preset's, or else the usual ones, with `changes`."""
    box = box_named(game)
    if mode not in box.modes:
        raise Refusal("malformed", f"{box.title} has no “{mode}” mode.")
    draft.tell(Opened(game, mode, box.rules(None, usual_rules).model_dump(mode="json"), terms, parent))
    if preset is not None or changes:
        draft.tell(Configured(chosen_rules(draft.table, preset, changes), terms))
