"""Applies a room's events. Nothing is checked here."""

from dataclasses import replace
from typing import Any

from cantina.rooms import events as e
from cantina.rooms.model import Play, Room, Seat, Table


def evolve(room: Room, event: e.Event, at: int) -> Room:
    match event:
        case e.Played():
            return _play(room, event, at)
        case e.Started(rules, seats):
            table = replace(room.table, options=rules)
            return Room(table, Play(table.game.set_up(table.rules, seats), at, at, at), room.turn + 1)
        case e.Reopened(players, nets):
            seats_now = tuple(map(Seat, players))
            table = replace(room.table, seats=seats_now, nets=nets, game_no=room.table.game_no + 1, paused=False)
            return Room(table, None, room.turn)
    play = room.play
    if play and _restarts_clock(room.table, event):
        play = replace(play, clock_from=at, moved_at=at)
    return Room(_change(room.table, event), play, room.turn)


def _play(room: Room, played: e.Played, at: int) -> Room:
    assert room.play
    old = room.play
    state = room.table.game.fold(old.state, played.events)
    if not any(event.is_move for event in played.events):
        return Room(room.table, replace(old, state=state), room.turn)
    new_round = state.round != old.state.round
    clock_from = at if new_round or state.to_move != old.state.to_move else old.clock_from
    return Room(room.table, Play(state, old.started_at, at, clock_from, new_round), room.turn + 1)


def _restarts_clock(table: Table, event: e.Event) -> bool:
    if isinstance(event, e.Configured):
        return event.terms.turn_seconds != table.terms.turn_seconds
    return isinstance(event, e.ClockRestarted | e.Paused)


def _change(table: Table, event: e.Event) -> Table:
    match event:
        case e.Opened(game, mode, rules, terms, parent):
            return Table(game_name=game, mode=mode, options=rules, terms=terms, parent=parent)
        case e.Configured(rules, terms):
            return replace(table, options=rules, terms=terms)
        case e.Arrived(person):
            return replace(table, people={**table.people, person.id: person})
        case e.Renamed(player, name):
            return _with_person(table, player, name=name)
        case e.PhonesChanged(player, devices, keeper):
            return _with_person(table, player, devices=devices, keeper=keeper)
        case e.LinkChanged(player, key):
            return _with_person(table, player, key=key)
        case e.Seated(seat, player, status):
            return _with_seat(table, seat, Seat(player, status))
        case e.Rearranged(players):
            return replace(table, seats=tuple(map(Seat, players)))
        case e.SeatLent(seat, level):
            return _with_seat(table, seat, replace(table.seats[seat], lent_to=level))
        case e.HostChanged(player):
            return replace(table, host=player)
        case e.Knocked(knock):
            return replace(table, knocks=(*table.knocks, knock))
        case e.KnockClosed(closed):
            return replace(table, knocks=tuple(knock for knock in table.knocks if knock.id != closed))
        case e.Locked(locked):
            return replace(table, locked=locked)
        case e.Paused(paused):
            return replace(table, paused=paused)
    return table


def _with_person(table: Table, person: str, **changes: Any) -> Table:
    return replace(table, people={**table.people, person: replace(table.people[person], **changes)})


def _with_seat(table: Table, number: int, seat: Seat) -> Table:
    return replace(table, seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))
