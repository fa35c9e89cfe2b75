"""Applies a room's events. Nothing is checked here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cantina.rooms import events as e
from cantina.rooms.model import Play, Room, RoomSetup, Seat


def evolve(room: Room, event: e.Event, at: int) -> Room:
    match event:
        case e.Played():
            assert room.play
            return with_game(room, event.events, room.setup.game.fold(room.play.state, event.events), at)
        case e.Started(rules, seats):
            setup = replace(room.setup, options=rules)
            return Room(setup, Play(setup.game.set_up(setup.rules, seats), at, at, at), room.turn + 1)
        case e.Reopened(players, nets):
            seats_now = tuple(map(Seat, players))
            setup = replace(room.setup, seats=seats_now, nets=nets, game_no=room.setup.game_no + 1, paused=False)
            return Room(setup, None, room.turn)
    play = room.play
    if play and _restarts_clock(room.setup, event):
        play = replace(play, clock_from=at, moved_at=at)
    return Room(_change(room.setup, event), play, room.turn)


def with_game(room: Room, events: Sequence[Any], state: Any, at: int) -> Room:
    """The room once these events of its game have led to that state."""
    assert room.play
    old = room.play
    if not any(event.is_move for event in events):
        return Room(room.setup, replace(old, state=state), room.turn)
    new_round = state.round != old.state.round
    clock_from = at if new_round or state.to_move != old.state.to_move else old.clock_from
    return Room(room.setup, Play(state, old.started_at, at, clock_from, new_round), room.turn + 1)


def _restarts_clock(setup: RoomSetup, event: e.Event) -> bool:
    if isinstance(event, e.Configured):
        return event.terms.turn_seconds != setup.terms.turn_seconds
    return isinstance(event, e.ClockRestarted | e.Paused)


def _change(setup: RoomSetup, event: e.Event) -> RoomSetup:
    match event:
        case e.Opened(game, mode, rules, terms, parent):
            return RoomSetup(game_name=game, mode=mode, options=rules, terms=terms, parent=parent)
        case e.Configured(rules, terms):
            return replace(setup, options=rules, terms=terms)
        case e.Arrived(person):
            return replace(setup, people={**setup.people, person.id: person})
        case e.Renamed(player, name):
            return _with_person(setup, player, name=name)
        case e.PhonesChanged(player, devices, keeper):
            return _with_person(setup, player, devices=devices, keeper=keeper)
        case e.LinkChanged(player, key):
            return _with_person(setup, player, key=key)
        case e.Seated(seat, player, status):
            return _with_seat(setup, seat, Seat(player, status))
        case e.Rearranged(players):
            return replace(setup, seats=tuple(map(Seat, players)))
        case e.SeatLent(seat, level):
            return _with_seat(setup, seat, replace(setup.seats[seat], lent_to=level))
        case e.HostChanged(player):
            return replace(setup, host=player)
        case e.Knocked(knock):
            return replace(setup, knocks=(*setup.knocks, knock))
        case e.KnockClosed(closed):
            return replace(setup, knocks=tuple(knock for knock in setup.knocks if knock.id != closed))
        case e.Locked(locked):
            return replace(setup, locked=locked)
        case e.Paused(paused):
            return replace(setup, paused=paused)
    return setup


def _with_person(setup: RoomSetup, person: str, **changes: Any) -> RoomSetup:
    return replace(setup, people={**setup.people, person: replace(setup.people[person], **changes)})


def _with_seat(setup: RoomSetup, number: int, seat: Seat) -> RoomSetup:
    return replace(setup, seats=(*setup.seats[:number], seat, *setup.seats[number + 1 :]))
