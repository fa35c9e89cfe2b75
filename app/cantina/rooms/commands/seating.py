"""Who holds a seat: it is taken, given up, lent or passed on."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count

from cantina.core.errors import Refusal
from cantina.core.inputs import name_key
from cantina.rooms import actions as a
from cantina.rooms import events as e
from cantina.rooms.decision import RoomDecision
from cantina.rooms.setup import Person, RoomSetup
from cantina_engine import IllegalMove
from cantina_engine.core.table_commands import Join, Leave
from cantina_engine.core.text import t
from cantina_engine.core.values import Level

MOST_PEOPLE = 500
"""Over a room's whole life."""

# untranslated: names
_BOT_NAMES = ("Chispa", "Nopal", "Maraca", "Churro", "Lucero", "Pepita", "Cometa", "Canela", "Tamal", "Limón")


@dataclass(frozen=True, slots=True)
class JoinRequest:
    """Somebody who comes to the room. `member` is who they are in its club or night."""

    name: str
    member: str | None = None


def arrive(
    decision: RoomDecision,
    request: JoinRequest,
    *,
    devices: tuple[str, ...] = (),
    keeper: str | None = None,
    bot: Level | None = None,
    steward: bool = False,
) -> Person:
    """Add a person, who has no seat yet."""
    setup = decision.setup
    if len(setup.people) >= MOST_PEOPLE:
        raise Refusal("illegal", t("{most} people have passed through this room. Open a new one.", most=MOST_PEOPLE))
    person = Person(
        id=f"p{len(setup.people) + 1}",
        name=request.name,
        member=request.member,
        colour=_free_colour(setup),
        devices=devices,
        keeper=keeper,
        bot=bot,
        steward=steward,
    )
    decision.emit(e.Arrived(person))
    return person


def _free_colour(setup: RoomSetup) -> int:
    taken = {player.colour for player in setup.players}
    return next(colour for colour in count() if colour not in taken)


def _tell_apart(decision: RoomDecision, person: Person) -> None:
    """While somebody had no seat, their colour may have gone to another."""
    setup = decision.setup
    if any(other.colour == person.colour and other.id != person.id for other in setup.players):
        decision.emit(e.Arrived(replace(setup.people[person.id], colour=_free_colour(setup))))


def member_here(decision: RoomDecision, request: JoinRequest) -> Person | None:
    people = decision.setup.people.values()
    return next((person for person in people if request.member and person.member == request.member), None)


def known_here(decision: RoomDecision, request: JoinRequest) -> Person | None:
    """That member or, with no club or night, whoever left under that name from the phone that asks."""
    if request.member:
        return member_here(decision, request)
    left = (person for person in decision.setup.people.values() if decision.device in person.former_phones)
    return next((person for person in left if name_key(person.name) == name_key(request.name)), None)


def seat(decision: RoomDecision, person: Person, *, join: Callable[[int], Join] | None = None) -> None:
    """Give a person the next seat: in the game under way if it takes latecomers, else for the next.

    With `join`, which makes the command for a seat number, it is this game or a refusal.
    """
    setup = decision.setup
    must_be_free(decision, person.name, but=person)
    most = setup.game.seat_range(setup.rules)[-1]
    if sum(each.status != "removed" for each in setup.seats) >= most:
        raise Refusal("conflict", t("The table is full: this game seats {most}. You can still watch.", most=most))
    _tell_apart(decision, person)
    held = [number for number, each in enumerate(setup.seats) if each.player == person.id]
    number = held[0] if held else len(setup.seats)
    if join:
        decision.obey(join(number))
    if join or decision.room.play is None or joins_game(decision, number):
        decision.emit(e.Seated(number, person.id))
    else:
        decision.emit(e.Seated(number, person.id, "left" if number < _seats_in_game(decision) else "waiting"))


def _seats_in_game(decision: RoomDecision) -> int:
    return len(decision.setup.game.standing(decision.game_in_hand()).totals)


def joins_game(decision: RoomDecision, number: int) -> bool:
    if decision.room.phase != "playing" or number > _seats_in_game(decision):
        return False
    try:
        decision.obey(Join(number))
    except IllegalMove:
        return False
    return True


def must_be_free(decision: RoomDecision, name: str, but: Person | None = None) -> None:
    for each, player in zip(decision.setup.seats, decision.setup.players, strict=True):
        if each.status != "removed" and name_key(player.name) == name_key(name) and not (but and player.id == but.id):
            why = t("Somebody called {name} is here already. Add an initial, or ask for that seat.", name=player.name)
            raise Refusal("conflict", why)


def new_bot(decision: RoomDecision, level: Level) -> Person:
    _must_allow_bots(decision)
    setup = decision.setup
    # One that has gone with a win or a loss is still in the totals, under its name.
    taken = set(map(name_key, (*setup.names, *(setup.people[player].name for player in setup.nets))))
    names = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in _BOT_NAMES)
    return arrive(decision, JoinRequest(next(name for name in names if name_key(name) not in taken)), bot=level)


def _must_allow_bots(decision: RoomDecision) -> None:
    if decision.setup.mode == "score":
        raise Refusal("illegal", t("Bots do not play at a real table."))
    if (parent := decision.setup.parent) and decision.setup.definition.for_money:
        why = parent.message(
            club=t("Bots never play for a club’s money."), night=t("Bots never play for a night’s money.")
        )
        raise Refusal("illegal", why)


def resign(decision: RoomDecision, number: int | None) -> None:
    seats = decision.setup.seats_of(decision.device)
    if number is None:
        number = next(iter(seats), None)
    if number is None or number not in seats:
        raise Refusal("forbidden", t("Only a seat of your own can resign."))
    decision.must_be_playing()
    if decision.setup.seats[number].status != "playing":
        raise Refusal("illegal", t("{name} is not in this game.", name=decision.setup.names[number]))
    decision.obey(Leave(number))
    decision.emit(e.Seated(number, decision.setup.seats[number].player, "left"))


def remove(decision: RoomDecision, action: a.Remove) -> None:
    player = decision.own_player_in(action, t("Only the host can remove another player."))
    status = decision.setup.seats[action.seat].status
    if status == "removed":
        raise Refusal("illegal", t("{name} has gone already.", name=player.name))
    if action.in_lobby and decision.room.play:
        raise Refusal("stale", t("The game has started since then."))
    if decision.room.play is None:
        decision.emit(e.Rearranged(tuple(each.player for each in decision.setup.seats if each.player != player.id)))
    else:
        if status == "playing" and decision.room.phase == "playing":
            # One who is out of the game already has nothing to resign.
            with contextlib.suppress(IllegalMove):
                decision.obey(Leave(action.seat))
        decision.emit(e.Seated(action.seat, player.id, "removed"))
    _see_off(decision, player)


def seat_again(decision: RoomDecision) -> None:
    """For a game that goes on after its end. Whoever left in between resigned nothing, and so is still in it."""
    setup, state = decision.setup, decision.game_in_hand()
    for number, each in enumerate(setup.seats):
        if each.status not in ("left", "removed"):
            continue
        try:
            setup.game.obey(state, Leave(number), decision.moment.chance)
        except IllegalMove:
            continue
        decision.emit(e.Seated(number, each.player))
        if not setup.phones(setup.players[number]):
            decision.emit(e.PhonesChanged(each.player, (), setup.host))


def _see_off(decision: RoomDecision, player: Person) -> None:
    """Someone whose seat has gone only watches, and those on their phone pass to the host's. A host need not play."""
    setup = decision.setup
    if setup.is_host(player):
        if player.keeper:
            decision.emit(e.PhonesChanged(player.id, player.devices))
        return
    cancel_links(decision, player)
    for kept in setup.kept_by(player):
        decision.emit(e.PhonesChanged(kept.id, kept.devices, setup.host if setup.host != kept.id else None))
    decision.emit(e.PhonesChanged(player.id, (), former_phones=setup.phones(player)))


def cancel_links(decision: RoomDecision, person: Person) -> None:
    """Every personal link that their phone could have made: their own, and those of the players on it."""
    decision.emit(*(e.LinkChanged(each.id, None) for each in (person, *decision.setup.kept_by(person)) if each.key))


def lend_seat(decision: RoomDecision, action: a.LendSeat) -> None:
    decision.must_be_host(t("Only the host can lend a seat to a bot."))
    player = decision.player_in(action)
    decision.must_be_playing()
    _must_allow_bots(decision)
    if decision.setup.seats[action.seat].status != "playing":
        raise Refusal("illegal", t("{name} is not in this game.", name=player.name))
    if decision.is_at_hand(player):
        raise Refusal("illegal", t("{name} is here. A seat is lent only while its player is away.", name=player.name))
    decision.emit(e.SeatLent(action.seat, action.level))


def give_seat(decision: RoomDecision, action: a.GiveSeat, request: JoinRequest | None) -> None:
    decision.must_be_host(t("Only the host can give a seat away."))
    decision.player_in(action)
    if request is None:
        hand_over(decision, action.seat, new_bot(decision, action.level))
        return
    known, keeper = member_here(decision, request), decision.asker.id if decision.asker else decision.setup.host
    if known and any(each.player == known.id for each in decision.setup.seats):
        raise Refusal("conflict", t("{name} has had a seat in this game already.", name=known.name))
    if known and not known.devices:
        decision.emit(e.PhonesChanged(known.id, (), keeper))
    hand_over(decision, action.seat, known or arrive(decision, request, keeper=keeper))


def must_be_transferable(decision: RoomDecision, number: int) -> None:
    if decision.room.phase == "over":
        raise Refusal("illegal", t("This game is over. Call a rematch to change the seats."))
    if decision.room.play and decision.setup.definition.for_money:
        name = decision.setup.names[number]
        why = t("{name}’s money is in this game, so the seat cannot pass to someone else.", name=name)
        raise Refusal("illegal", why)


def hand_over(decision: RoomDecision, number: int, heir: Person) -> None:
    """The seat passes on with its hand and its score."""
    must_be_transferable(decision, number)
    old, status = decision.setup.players[number], decision.setup.seats[number].status
    must_be_free(decision, heir.name, but=old)
    if status in ("left", "removed"):
        decision.obey(Join(number))
        status = "playing"
    _tell_apart(decision, heir)
    decision.emit(e.Seated(number, heir.id, status))
    _see_off(decision, old)
