"""Opening a room."""

from collections.abc import Mapping
from typing import Any

from cantina.core.errors import Refusal, clipped
from cantina.rooms.commands.hosting import chosen_rules
from cantina.rooms.decision import RoomDecision
from cantina.rooms.events import Configured, Opened
from cantina.rooms.setup import Parent, RoomSettings
from cantina_engine import definitions
from cantina_engine.core.definition import AnyDefinition
from cantina_engine.core.text import listed, t
from cantina_engine.core.values import Mode


def definition_named(game: str) -> AnyDefinition:
    if game not in definitions():
        why = t(
            "There is no game called “{game}”. Choose {games}.", game=clipped(game), games=listed(definitions(), "or")
        )
        raise Refusal("malformed", why)
    return definitions()[game]


def open_room(
    decision: RoomDecision,
    game: str,
    mode: Mode,
    settings: RoomSettings,
    *,
    parent: Parent | None = None,
    usual_rules: Mapping[str, Any] | None = None,
    preset: str | None = None,
    changes: Mapping[str, Any] | None = None,
    language: str = "",
) -> None:
    """An empty lobby. Its rules are the preset's, or else the usual ones, with `changes`."""
    definition = definition_named(game)
    if mode not in definition.modes:
        raise Refusal("malformed", t("{game} has no “{mode}” mode.", game=definition.title, mode=mode))
    rules = definition.rules(None, usual_rules).model_dump(mode="json")
    decision.emit(Opened(game, mode, rules, settings, parent, language))
    if preset is not None or changes:
        decision.emit(Configured(chosen_rules(decision.setup, preset, changes), settings))
