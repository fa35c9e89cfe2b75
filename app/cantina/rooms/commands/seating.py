"""Who holds a seat: it is taken, given up, lent or passed on."""

import contextlib
from dataclasses import dataclass, replace
from itertools import count

from cantina.core.errors import Refusal
from cantina.core.inputs import name_key
from cantina.rooms import actions as a
from cantina.rooms import events as e
from cantina.rooms.decision import Draft
from cantina.rooms.model import Person, Table
from cantina_engine import IllegalMove
from cantina_engine.core.table_commands import Join, Leave
from cantina_engine.core.values import Level

MOST_PEOPLE = 500
"""Over a room's whole life."""

_BOT_NAMES = ("Chispa", "Nopal", "Maraca", "Churro", "Lucero", "Pepita", "Cometa", "Canela", "Tamal", "Limón")


@dataclass(frozen=True, slots=True)
class Guest:
    """Somebody who comes to the room. `member` is who they are in its club or night."""

    name: str
    member: str | None = None


def arrive(
    draft: Draft,
    guest: Guest,
    *,
    devices: tuple[str, ...] = (),
    keeper: str | None = None,
    bot: Level | None = None,
    steward: bool = False,
) -> Person:
    """Add a person, who has no seat yet."""
    table = draft.table
    if len(table.people) >= MOST_PEOPLE:
        raise Refusal("illegal", f"{MOST_PEOPLE} people have passed through this room. Open a new one.")
    person = Person(
        id=f"p{len(table.people) + 1}",
        name=guest.name,
        member=guest.member,
        colour=_free_colour(table),
        devices=devices,
        keeper=keeper,
        bot=bot,
        steward=steward,
    )
    draft.tell(e.Arrived(person))
    return person


def _free_colour(table: Table) -> int:
    taken = {player.colour for player in table.players}
    return next(colour for colour in count() if colour not in taken)


def _tell_apart(draft: Draft, person: Person) -> None:
    """While somebody had no seat, their colour may have gone to another."""
    table = draft.table
    if any(other.colour == person.colour and other.id != person.id for other in table.players):
        draft.tell(e.Arrived(replace(table.people[person.id], colour=_free_colour(table))))


def member_here(draft: Draft, guest: Guest) -> Person | None:
    people = draft.table.people.values()
    return next((person for person in people if guest.member and person.member == guest.member), None)


def seat(draft: Draft, person: Person) -> None:
    """Give a person the next seat: in the game under way if it takes latecomers, else for the next."""
    table = draft.table
    must_be_free(draft, person.name, but=person)
    most = table.game.seat_range(table.rules)[-1]
    if sum(each.status != "removed" for each in table.seats) >= most:
        raise Refusal("conflict", f"The table is full: this game seats {most}. You can still watch.")
    _tell_apart(draft, person)
    held = [number for number, each in enumerate(table.seats) if each.player == person.id]
    number = held[0] if held else len(table.seats)
    if draft.room.play is None or joins_game(draft, number):
        draft.tell(e.Seated(number, person.id))
    else:
        draft.tell(e.Seated(number, person.id, "left" if number < _seats_in_game(draft) else "waiting"))


def _seats_in_game(draft: Draft) -> int:
    return len(draft.table.game.standing(draft.game_in_hand()).totals)


def joins_game(draft: Draft, number: int) -> bool:
    if draft.room.phase != "playing" or number > _seats_in_game(draft):
        return False
    try:
        draft.order(Join(number))
    except IllegalMove:
        return False
    return True


def must_be_free(draft: Draft, name: str, but: Person | None = None) -> None:
    for each, player in zip(draft.table.seats, draft.table.players, strict=True):
        if each.status != "removed" and name_key(player.name) == name_key(name) and not (but and player.id == but.id):
            raise Refusal("conflict", f"There is a {player.name} here already. Add an initial, or ask for that seat.")


def new_bot(draft: Draft, level: Level) -> Person:
    _must_allow_bots(draft)
    taken = set(map(name_key, draft.table.names))
    names = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in _BOT_NAMES)
    return arrive(draft, Guest(next(name for name in names if name_key(name) not in taken)), bot=level)


def _must_allow_bots(draft: Draft) -> None:
    if draft.table.mode == "score":
        raise Refusal("illegal", "Bots do not play at a real table.")
    if draft.table.parent and draft.table.box.for_money:
        raise Refusal("illegal", f"Bots never play for a {draft.table.parent.kind}’s money.")


def resign(draft: Draft, number: int | None) -> None:
    seats = draft.table.seats_of(draft.device)
    if number is None:
        number = next(iter(seats), None)
    if number is None or number not in seats:
        raise Refusal("forbidden", "Only a seat of your own can resign.")
    draft.must_be_playing()
    if draft.table.seats[number].status != "playing":
        raise Refusal("illegal", f"{draft.table.names[number]} is not in this game.")
    draft.order(Leave(number))
    draft.tell(e.Seated(number, draft.table.seats[number].player, "left"))


def remove(draft: Draft, action: a.Remove) -> None:
    player = draft.own_player_in(action, "remove another player")
    status = draft.table.seats[action.seat].status
    if status == "removed":
        raise Refusal("illegal", f"{player.name} has gone already.")
    if draft.room.play is None:
        draft.tell(e.Rearranged(tuple(each.player for each in draft.table.seats if each.player != player.id)))
    else:
        if status == "playing" and draft.room.phase == "playing":
            # One who is out of the game already has nothing to resign.
            with contextlib.suppress(IllegalMove):
                draft.order(Leave(action.seat))
        draft.tell(e.Seated(action.seat, player.id, "removed"))
    _see_off(draft, player)


def _see_off(draft: Draft, player: Person) -> None:
    """Someone whose seat has gone only watches, and those on their phone pass to the host's. A host need not play."""
    table = draft.table
    if table.is_host(player):
        if player.keeper:
            draft.tell(e.PhonesChanged(player.id, player.devices))
        return
    cancel_links(draft, player)
    for kept in table.kept_by(player):
        draft.tell(e.PhonesChanged(kept.id, kept.devices, table.host if table.host != kept.id else None))
    draft.tell(e.PhonesChanged(player.id, ()))


def cancel_links(draft: Draft, person: Person) -> None:
    """Every personal link that their phone could have made: their own, and those of the players on it."""
    draft.tell(*(e.LinkChanged(each.id, None) for each in (person, *draft.table.kept_by(person)) if each.key))


def lend_seat(draft: Draft, action: a.LendSeat) -> None:
    draft.must_be_host("lend a seat to a bot")
    player = draft.player_in(action)
    draft.must_be_playing()
    _must_allow_bots(draft)
    if draft.table.seats[action.seat].status != "playing":
        raise Refusal("illegal", f"{player.name} is not in this game.")
    if draft.table.is_online(player, draft.moment.presence):
        raise Refusal("illegal", f"{player.name} is here. A seat is lent only while its player is away.")
    draft.tell(e.SeatLent(action.seat, action.level))


def give_seat(draft: Draft, action: a.GiveSeat, guest: Guest | None) -> None:
    draft.must_be_host("give a seat away")
    draft.player_in(action)
    if guest is None:
        hand_over(draft, action.seat, new_bot(draft, action.level))
        return
    known, keeper = member_here(draft, guest), draft.asker.id if draft.asker else draft.table.host
    if known and any(each.player == known.id for each in draft.table.seats):
        raise Refusal("conflict", f"{known.name} has had a seat in this game already.")
    if known and not known.devices:
        draft.tell(e.PhonesChanged(known.id, (), keeper))
    hand_over(draft, action.seat, known or arrive(draft, guest, keeper=keeper))


def must_be_transferable(draft: Draft, number: int) -> None:
    if draft.room.phase == "over":
        raise Refusal("illegal", "This game is over. Call a rematch to change the seats.")
    if draft.room.play and draft.table.box.for_money:
        name = draft.table.names[number]
        raise Refusal("illegal", f"{name}’s money is in this game, so the seat cannot pass to someone else.")


def hand_over(draft: Draft, number: int, heir: Person) -> None:
    """The seat passes on with its hand and its score."""
    must_be_transferable(draft, number)
    old, status = draft.table.players[number], draft.table.seats[number].status
    must_be_free(draft, heir.name, but=old)
    if status in ("left", "removed"):
        draft.order(Join(number))
        status = "playing"
    _tell_apart(draft, heir)
    draft.tell(e.Seated(number, heir.id, status))
    _see_off(draft, old)
