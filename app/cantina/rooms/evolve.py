"""Applies a room's events. Nothing is checked here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cantina.rooms import events as e
from cantina.rooms.model import Offer, Play, Room, RoomSetup, Seat


def evolve(room: Room, event: e.Event, at: int) -> Room:
    match event:
        case e.Played():
            assert room.play
            return with_game(room, event.events, room.setup.game.fold(room.play.state, event.events), at)
        case e.Started(rules, seats):
            setup = replace(room.setup, options=rules)
            state, turn = setup.game.set_up(setup.rules, seats), room.turn + 1
            return Room(setup, Play(state, setup.game.waiting(state), at, at, at, offer=Offer(turn=turn)), turn)
        case e.BotsAsked():
            assert room.play
            return replace(room, play=replace(room.play, offer=replace(room.play.offer, bots_asked=True)))
        case e.Reopened(players, nets, cash_nets):
            setup = replace(
                room.setup,
                seats=tuple(map(Seat, players)),
                nets=nets,
                cash_nets=cash_nets,
                game_no=room.setup.game_no + 1,
                paused=False,
                skipping=False,
            )
            return Room(setup, None, room.turn)
    play = room.play
    if play and _restarts_clock(room, event):
        play = replace(play, clock_from=at, moved_at=at)
    return Room(_change(room.setup, event), play, room.turn)


def with_game(room: Room, events: Sequence[Any], state: Any, at: int) -> Room:
    """The room once these events of its game have led to that state."""
    assert room.play
    old, game = room.play, room.setup.game
    progress = game.progress(old.state, events, state)
    turn = room.turn + progress.moved
    new_round = state.round != old.state.round
    play = Play(
        state=state,
        waiting=game.waiting(state),
        started_at=old.started_at,
        moved_at=at if progress.moved else old.moved_at,
        clock_from=at if progress.turn_began or new_round else old.clock_from,
        new_round=new_round if progress.moved else old.new_round,
        offer=Offer(old.offer.number + 1, turn, opens_round=new_round) if progress.offer_began else old.offer,
    )
    return Room(room.setup, play, turn)


def _restarts_clock(room: Room, event: e.Event) -> bool:
    match event:
        case e.Configured():
            return event.terms.turn_seconds != room.setup.terms.turn_seconds
        case e.Seated(seat) | e.SeatLent(seat):
            # Whoever takes a turn over has the whole of it.
            return seat in room.waiting.on_turn
    return isinstance(event, e.ClockRestarted | e.Paused)


def _change(setup: RoomSetup, event: e.Event) -> RoomSetup:
    match event:
        case e.Opened(game, mode, rules, terms, parent):
            return RoomSetup(game_name=game, mode=mode, options=rules, terms=terms, parent=parent)
        case e.Configured(rules, terms):
            return replace(setup, options=rules, terms=terms, cash_nets=setup.paid_in_cash)
        case e.Arrived(person):
            return replace(setup, people={**setup.people, person.id: person})
        case e.Renamed(player, name):
            return _with_person(setup, player, name=name)
        case e.PhonesChanged(player, devices, keeper, former_phones):
            return _with_person(setup, player, devices=devices, keeper=keeper, former_phones=former_phones)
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
        case e.SkippingToEnd():
            return replace(setup, skipping=True)
        case e.Paused(paused):
            return replace(setup, paused=paused)
    return setup


def _with_person(setup: RoomSetup, person: str, **changes: Any) -> RoomSetup:
    return replace(setup, people={**setup.people, person: replace(setup.people[person], **changes)})


def _with_seat(setup: RoomSetup, number: int, seat: Seat) -> RoomSetup:
    return replace(setup, seats=(*setup.seats[:number], seat, *setup.seats[number + 1 :]))
