"""Applies a room's events. Nothing is checked here."""

from dataclasses import replace
from typing import Any

from cantina.rooms import events as e
from cantina.rooms.model import Closing, Offer, Play, Room, Undo
from cantina.rooms.setup import RoomSetup, Seat
from cantina_engine.core.take_back import TakenBack


def evolve(room: Room, event: e.Event, at: int) -> Room:
    match event:
        case e.Played():
            assert room.play
            return with_game(room, event, room.setup.game.fold(room.play.state, event.events), at)
        case e.TakenBack():
            return _taken_back(room, at)
        case e.Planned(seat, moves):
            assert room.play
            return replace(room, play=_with_plan(room.play, seat, moves))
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
    if play and isinstance(event, e.Seated | e.SeatLent):
        # Whoever has the seat now neither made its last move nor its plan.
        undo = play.undo if play.undo and play.undo.seat != event.seat else None
        play = replace(_with_plan(play, event.seat, ()), undo=undo)
    return Room(_change(room.setup, event), play, room.turn)


def with_game(room: Room, played: e.Played, state: Any, at: int) -> Room:
    """The room once these events of its game have led to that state."""
    assert room.play
    old, game, events = room.play, room.setup.game, played.events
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
        undo=None if played.by is None else Undo(played.by, old.state, old.offer, max(0, at - old.clock_from)),
        closing=Closing(old.state, tuple(events)) if _clears_table(room, state) else old.closing,
        plans={} if new_round or state.result else old.plans,
    )
    return Room(room.setup, play, turn, room.standing if game.same_standing(old.state, state) else None)


def _clears_table(room: Room, state: Any) -> bool:
    """Whether a round of a game with hands was finished on the way to that state."""
    assert room.play
    setup, old = room.setup, room.play.state
    if (state.round == old.round and not state.result) or not (setup.definition.hidden_hands and setup.mode == "play"):
        return False
    return setup.game.standing(state).rounds_done > setup.game.standing(old).rounds_done


def _taken_back(room: Room, at: int) -> Room:
    assert room.play
    old, undo, game, turn = room.play, room.play.undo, room.setup.game, room.turn + 1
    assert undo
    state = game.take_back(undo.state, old.state, TakenBack(seat=undo.seat))
    # If the move began an offer, an answer that is on its way must not count for the offer before.
    same_offer = old.offer.number == undo.offer.number
    play = replace(
        old,
        state=state,
        waiting=game.waiting(state),
        moved_at=at,
        clock_from=at - undo.clock_used,
        offer=old.offer if same_offer else replace(undo.offer, number=old.offer.number + 1, turn=turn),
        undo=None,
    )
    return Room(room.setup, play, turn)


def _with_plan(play: Play, seat: int, moves: tuple[Any, ...]) -> Play:
    plans = {**play.plans, seat: moves}
    return replace(play, plans={each: plan for each, plan in plans.items() if plan})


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
        case e.Opened(game, mode, rules, terms, parent, language):
            return RoomSetup(game_name=game, mode=mode, options=rules, terms=terms, parent=parent, language=language)
        case e.Adopted(parent):
            return replace(setup, parent=parent)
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
        case e.AutoplaySet(player, forced):
            others = tuple(each for each in setup.autoplay if each != player)
            return replace(setup, autoplay=(*others, player) if forced else others)
        case e.SkippingToEnd():
            return replace(setup, skipping=True)
        case e.Paused(paused):
            return replace(setup, paused=paused)
    return setup


def _with_person(setup: RoomSetup, person: str, **changes: Any) -> RoomSetup:
    return replace(setup, people={**setup.people, person: replace(setup.people[person], **changes)})


def _with_seat(setup: RoomSetup, number: int, seat: Seat) -> RoomSetup:
    return replace(setup, seats=(*setup.seats[:number], seat, *setup.seats[number + 1 :]))
