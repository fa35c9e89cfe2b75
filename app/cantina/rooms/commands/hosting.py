"""The host's powers over the room and its game."""

import math
from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from cantina.core.clock import SECOND
from cantina.core.errors import Refusal
from cantina.rooms import actions as a
from cantina.rooms import events as e
from cantina.rooms.commands.seating import seat_again
from cantina.rooms.decision import RoomDecision
from cantina.rooms.setup import RoomSettings, RoomSetup
from cantina_engine.core.table_commands import EndEarly, FinishTurn, LastRound, Pardon, Penalise
from cantina_engine.core.text import t

_MAY_BE_NULL = {"title", "turn_seconds", "call_link"}


def configure(decision: RoomDecision, action: a.Configure) -> None:
    decision.must_be_host(t("Only the host can change the house rules."))
    setup = decision.setup
    named = {field.name for field in fields(RoomSettings)} & action.model_fields_set
    changes = {name: value for name in named if (value := getattr(action, name)) is not None or name in _MAY_BE_NULL}
    settings = replace(setup.terms, **changes)
    if settings.currency != setup.terms.currency:
        _must_allow_new_currency(setup)
    if (settings.currency, settings.cash) != (setup.terms.currency, setup.terms.cash):
        decision.must_be_in_lobby(
            started=t("The game has started, so it is too late to change the stakes."),
            over=t("This game is over. Call a rematch to change the stakes."),
        )
    # First, so that a refusal of the rules quotes amounts in the new currency.
    decision.emit(e.Configured(setup.options, settings))
    rules = chosen_rules(setup, action.preset, action.rules)
    if rules != setup.options:
        decision.must_be_in_lobby(
            started=t("The game has started, so it is too late to change the house rules."),
            over=t("This game is over. Call a rematch to change the house rules."),
        )
        decision.emit(e.Configured(rules, settings))


def chosen_rules(setup: RoomSetup, preset: str | None, changes: Mapping[str, Any] | None) -> Mapping[str, Any]:
    """A preset with changes, or else the table's rules with changes."""
    rules = setup.definition.rules(preset, changes if preset is not None else {**setup.options, **(changes or {})})
    options: dict[str, Any] = rules.model_dump(mode="json")
    return options


def _must_allow_new_currency(setup: RoomSetup) -> None:
    if setup.parent:
        why = setup.parent.message(
            club=t("This room plays in its club’s currency."), night=t("This room plays in its night’s currency.")
        )
        raise Refusal("illegal", why)
    if setup.definition.for_money and setup.game_no > 1:
        why = t("This room’s ledger is in {currency}. Open a new room for another.", currency=setup.terms.currency)
        raise Refusal("illegal", why)


def start(decision: RoomDecision) -> None:
    decision.must_be_host(t("Only the host can start the game."))
    decision.must_be_in_lobby(
        started=t("The game has started, so it is too late to start it again."),
        over=t("This game is over. Call a rematch to start it again."),
    )
    setup = decision.setup
    seats, fits = len(setup.seats), setup.game.seat_range(setup.rules)
    if seats not in fits:
        why = t(
            "{game} needs {fewest} to {most} players under these rules, and this table has {seats}.",
            game=setup.definition.title,
            fewest=fits[0],
            most=fits[-1],
            seats=seats,
        )
        raise Refusal("illegal", why)
    decision.emit(e.Started(setup.rules.model_dump(mode="json"), seats))
    decision.play(setup.game.start(decision.game_in_hand(), decision.moment.chance))


def pause(decision: RoomDecision, paused: bool) -> None:
    decision.must_be_host(t("Only the host can pause the game.") if paused else t("Only the host can resume the game."))
    decision.must_be_playing()
    if decision.setup.paused != paused:
        decision.emit(e.Paused(paused))


def end(decision: RoomDecision, action: a.End) -> None:
    decision.must_be_host(t("Only the host can end the game."))
    decision.must_be_playing()
    decision.obey(EndEarly(action.pot))


def undo_end(decision: RoomDecision) -> None:
    decision.must_be_host(t("Only the host can take back the end of the game."))
    decision.play(decision.setup.game.undo_end(decision.game_in_hand()))
    seat_again(decision)


def call_last_round(decision: RoomDecision) -> None:
    decision.must_be_host(t("Only the host can call the last round."))
    decision.must_be_playing()
    decision.obey(LastRound())


def skip_to_end(decision: RoomDecision) -> None:
    decision.must_be_host(t("Only the host can skip to the end."))
    decision.must_be_playing()
    if not decision.room.only_bots_left:
        raise Refusal("illegal", t("Somebody is still playing, so the game cannot be skipped."))
    if decision.setup.paused:
        decision.emit(e.Paused(False))
    decision.emit(e.SkippingToEnd())


def rematch(decision: RoomDecision) -> None:
    decision.must_be_host(t("Only the host can call a rematch."))
    if decision.room.phase != "over":
        raise Refusal("illegal", t("A rematch comes after the game is over."))
    staying = tuple(seat.player for seat in decision.setup.seats if seat.status != "removed")
    decision.emit(e.Reopened(staying, decision.room.nets(), decision.room.cash_nets()))


def lock(decision: RoomDecision, locked: bool) -> None:
    decision.must_be_host(t("Only the host can lock the room.") if locked else t("Only the host can unlock the room."))
    decision.emit(e.Locked(locked))


def make_host(decision: RoomDecision, action: a.MakeHost) -> None:
    decision.must_be_host(t("Only the host can hand over the role."))
    player = decision.player_in(action)
    if not player.devices:
        raise Refusal("illegal", t("{name} has no phone here, so cannot be host.", name=player.name))
    decision.emit(e.HostChanged(player.id))


def take_host(decision: RoomDecision, after_seconds: float) -> None:
    asker, setup, presence = decision.must_be_here(), decision.setup, decision.moment.presence
    if not setup.seats_of(decision.device):
        raise Refusal("forbidden", t("Only a player can take over as host."))
    if setup.host not in (None, asker.id):
        host = setup.people[setup.host or ""]
        if presence.at_hand(host.devices):
            raise Refusal("forbidden", t("{name} is here, and can hand the role over.", name=host.name))
        wait = after_seconds - (decision.moment.now - presence.away_since(host.devices)) / SECOND
        if wait > 0:
            why = t(
                "{name} has only just stepped away. Try again in {seconds} s.", name=host.name, seconds=math.ceil(wait)
            )
            raise Refusal("forbidden", why)
    decision.emit(e.HostChanged(asker.id))


def play_for(decision: RoomDecision, action: a.PlayFor) -> None:
    decision.must_be_host(t("Only the host can play for someone."))
    decision.must_be_playing()
    if action.turn != decision.room.turn or not decision.room.waiting.on_turn:
        raise Refusal("stale", t("That turn has been played."))
    if decision.setup.paused:
        raise Refusal("illegal", t("The game is paused."))
    for player in (decision.setup.players[seat] for seat in decision.room.waiting.on_turn):
        if decision.is_at_hand(player):
            raise Refusal("illegal", t("{name} is here, and can play.", name=player.name))
    decision.obey(FinishTurn(timed_out=False))


def penalise(decision: RoomDecision, action: a.GivePenalty) -> None:
    decision.must_be_host(t("Only the host can give a penalty."))
    player = decision.player_in(action)
    if decision.setup.seats[action.seat].status == "waiting":
        raise Refusal("illegal", t("{name} is not in this game.", name=player.name))
    decision.obey(Penalise(action.seat, action.reason or ""))


def pardon(decision: RoomDecision, action: a.GivePardon) -> None:
    decision.must_be_host(t("Only the host can take a penalty back."))
    decision.obey(Pardon(action.penalty))
