"""The host's powers over the room and its game."""

import math
from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from cantina.core.clock import SECOND
from cantina.core.errors import Refusal
from cantina.rooms import actions as a
from cantina.rooms import events as e
from cantina.rooms.decision import CHANCE, Draft
from cantina.rooms.model import Table, Terms
from cantina_engine.core.table_commands import EndEarly, FinishTurn, LastRound, Pardon, Penalise

_MAY_BE_NULL = {"title", "turn_seconds"}


def configure(draft: Draft, action: a.Configure) -> None:
    draft.must_be_host("change the house rules")
    table = draft.table
    named = {field.name for field in fields(Terms)} & action.model_fields_set
    changes = {name: value for name in named if (value := getattr(action, name)) is not None or name in _MAY_BE_NULL}
    terms = replace(table.terms, **changes)
    if terms.currency != table.terms.currency:
        _must_allow_new_currency(table)
    if (terms.currency, terms.cash) != (table.terms.currency, table.terms.cash):
        draft.must_be_in_lobby("change the stakes")
    # First, so that a refusal of the rules quotes amounts in the new currency.
    draft.tell(e.Configured(table.options, terms))
    rules = chosen_rules(table, action.preset, action.rules)
    if rules != table.options:
        draft.must_be_in_lobby("change the house rules")
        draft.tell(e.Configured(rules, terms))


def chosen_rules(table: Table, preset: str | None, changes: Mapping[str, Any] | None) -> Mapping[str, Any]:
    """A preset with changes, or else the table's rules with changes."""
    rules = table.box.rules(preset, changes if preset is not None else {**table.options, **(changes or {})})
    options: dict[str, Any] = rules.model_dump(mode="json")
    return options


def _must_allow_new_currency(table: Table) -> None:
    if table.parent:
        raise Refusal("illegal", f"This room plays in its {table.parent.kind}’s currency.")
    if table.box.for_money and table.game_no > 1:
        raise Refusal("illegal", f"This room’s ledger is in {table.terms.currency}. Open a new room for another.")


def start(draft: Draft) -> None:
    draft.must_be_host("start the game")
    draft.must_be_in_lobby("start it again")
    table = draft.table
    seats, fits = len(table.seats), table.game.seat_range(table.rules)
    if seats not in fits:
        needs = f"{table.box.title} needs {fits[0]} to {fits[-1]} players under these rules"
        raise Refusal("illegal", f"{needs}, and this table has {seats}.")
    draft.tell(e.Started(table.rules.model_dump(mode="json"), seats))
    draft.tell(e.Played(table.game.start(draft.game_in_hand(), CHANCE)))


def pause(draft: Draft, paused: bool) -> None:
    draft.must_be_host("pause the game" if paused else "resume the game")
    draft.must_be_playing()
    if draft.table.paused != paused:
        draft.tell(e.Paused(paused))


def end(draft: Draft, action: a.End) -> None:
    draft.must_be_host("end the game")
    draft.must_be_playing()
    draft.order(EndEarly(action.pot))


def call_last_round(draft: Draft) -> None:
    draft.must_be_host("call the last round")
    draft.must_be_playing()
    draft.order(LastRound())


def rematch(draft: Draft) -> None:
    draft.must_be_host("call a rematch")
    if draft.room.phase != "over":
        raise Refusal("illegal", "A rematch comes after the game is over.")
    staying = tuple(seat.player for seat in draft.table.seats if seat.status != "removed")
    draft.tell(e.Reopened(staying, draft.room.nets()))


def lock(draft: Draft, locked: bool) -> None:
    draft.must_be_host("lock the room" if locked else "unlock the room")
    draft.tell(e.Locked(locked))


def make_host(draft: Draft, action: a.MakeHost) -> None:
    draft.must_be_host("hand over the role")
    player = draft.player_in(action)
    if not player.devices:
        raise Refusal("illegal", f"{player.name} has no phone here, so cannot be host.")
    draft.tell(e.HostChanged(player.id))


def take_host(draft: Draft, after_seconds: float) -> None:
    asker, table, presence = draft.must_be_here(), draft.table, draft.moment.presence
    if not table.seats_of(draft.device):
        raise Refusal("forbidden", "Only a player can take over as host.")
    if table.host not in (None, asker.id):
        host = table.people[table.host or ""]
        if presence.online(host.devices):
            raise Refusal("forbidden", f"{host.name} is here, and can hand the role over.")
        wait = after_seconds - (draft.moment.now - presence.away_since(host.devices)) / SECOND
        if wait > 0:
            raise Refusal("forbidden", f"{host.name} has only just stepped away. Try again in {math.ceil(wait)} s.")
    draft.tell(e.HostChanged(asker.id))


def play_for(draft: Draft, action: a.PlayFor) -> None:
    draft.must_be_host("play for someone")
    draft.must_be_playing()
    if action.turn != draft.room.turn or draft.room.to_move is None:
        raise Refusal("stale", "That turn has been played.")
    if draft.table.paused:
        raise Refusal("illegal", "The game is paused.")
    player = draft.table.players[draft.room.to_move]
    if draft.table.is_online(player, draft.moment.presence):
        raise Refusal("illegal", f"{player.name} is here, and can play.")
    draft.order(FinishTurn(timed_out=False))


def penalise(draft: Draft, action: a.GivePenalty) -> None:
    draft.must_be_host("give a penalty")
    player = draft.player_in(action)
    if draft.table.seats[action.seat].status == "waiting":
        raise Refusal("illegal", f"{player.name} is not in this game.")
    draft.order(Penalise(action.seat, action.reason))


def pardon(draft: Draft, action: a.GivePardon) -> None:
    draft.must_be_host("take a penalty back")
    draft.order(Pardon(action.penalty))
