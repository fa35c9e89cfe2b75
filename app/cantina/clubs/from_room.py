"""A plain room becomes a club, with its players, its rules and its results."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from cantina.clubs.commands import ledger, results
from cantina.clubs.commands.founding import Founder, found_from
from cantina.clubs.decision import ClubDecision
from cantina.clubs.entries import LedgerEntry, Transfer
from cantina.clubs.model import Charter
from cantina.clubs.projections import LedgerQueries
from cantina.clubs.service import ClubService
from cantina.core.errors import Refusal
from cantina.core.names import told_apart
from cantina.rooms import events as room_events
from cantina.rooms.decision import RoomDecision
from cantina.rooms.history.record import finished_games
from cantina.rooms.model import Room
from cantina.rooms.parent import Report, report
from cantina.rooms.setup import Parent, Person, RoomSetup
from cantina.streams.decision import SERVER, Command
from cantina.streams.hub import Hub
from cantina.streams.stream import Stream
from cantina_engine.core.text import t

# untranslated: a command's id
_COMMAND = "make a club"


async def found(hub: Hub, stream: Stream[Room], name: str, time_zone: str, *, paid: bool) -> str:
    """However often it is asked, there is one club, and each game is in it once. `paid` leaves no debt."""
    clubs = hub.service(ClubService)
    its = hub.stream(clubs, hub.new_id(clubs, stream.id, _COMMAND))
    async with clubs.founding:
        room = await stream.current()
        setup, command = room.setup, f"{_COMMAND} {stream.seq}"
        if setup.parent and setup.parent.id == its.id:
            return its.id
        _must_be_free(room)
        games = [game async for game in finished_games(stream) if not _has_bots_money(game)]
        people = _regulars(setup, games)

        def look_up(queries: LedgerQueries) -> tuple[bool, list[LedgerEntry | None]]:
            return queries.has_source(stream.id), [queries.last_of_game(stream.id, g.setup.game_no) for g in games]

        # An earlier attempt may have been cut short between the club and the room.
        known, earlier = await clubs.read(its.id, look_up)

        def open_books(decision: ClubDecision) -> None:
            rules = {setup.game_name: setup.options}
            charter = Charter(name=name, currency=setup.terms.currency, time_zone=time_zone, rules=rules)
            founders = [Founder(each.id, each.name, each.devices, setup.is_host(each)) for each in people]
            members = found_from(decision, charter, founders)
            reports = [_as_members(game, people, members) for game in games]
            results.take_in_past(decision, stream.id, list(zip(reports, earlier, strict=True)), known=known)
            if paid:
                _mark_all_paid(decision, members[setup.host or ""])

        club = (await its.submit(Command(stream.id, command, ClubDecision.of(open_books), opens=True))).state
        joined = [replace(each, member=member.id) for each in people if (member := club.people.named(each.name))]
        joining = partial(_join, seen=room, club=Parent(clubs.name, its.id, club.charter.name), people=joined)
        await stream.submit(Command(SERVER, command, RoomDecision.of(joining)))
    await hub.relay.deliver(its.id)
    return its.id


def _must_be_free(room: Room) -> None:
    if room.setup.parent:
        raise Refusal("conflict", t("This room belongs to {name} already.", name=room.setup.parent_name))
    if room.phase == "playing":
        raise Refusal("illegal", t("Finish this game first. Then the room can become a club."))


def _has_bots_money(game: Room) -> bool:
    """Only members can owe, or be owed."""
    return game.setup.definition.for_money and any(player.bot for player in report(game).players)


def _regulars(setup: RoomSetup, games: Sequence[Room]) -> list[Person]:
    """All but the bots, and those who went away without playing. Of two with one name, whoever has a seat keeps it."""
    seated = {seat.player for each in (setup, *(game.setup for game in games)) for seat in each.seats}
    people = [each for each in setup.people.values() if not each.bot and (each.devices or each.id in seated)]
    claimants = sorted(people, key=lambda each: (each not in setup.players, each.id not in seated))
    names = dict(zip((each.id for each in claimants), told_apart([each.name for each in claimants]), strict=True))
    return [replace(each, name=names[each.id]) for each in people]


def _as_members(game: Room, regulars: Sequence[Person], members: Mapping[str, str]) -> Report:
    assert game.play
    people = {**game.setup.people, **{each.id: replace(each, member=members[each.id]) for each in regulars}}
    return replace(report(replace(game, setup=replace(game.setup, people=people))), ended_at=game.play.moved_at)


def _mark_all_paid(decision: ClubDecision, by: str) -> None:
    for debt in decision.club.plan:
        ledger.post(decision, "payment", transfers=(Transfer(debt.payee, debt.payer, debt.amount),), by=by)
    ledger.replan(decision)


def _join(decision: RoomDecision, seen: Room, club: Parent, people: Sequence[Person]) -> None:
    """From now on the room shows no debts of its own, and reports to the club."""
    setup = decision.setup
    if (setup, decision.room.phase) != (seen.setup, seen.phase):
        raise Refusal("stale", t("Something has just changed in the room. Try again."))
    for person in people:
        decision.emit(room_events.Arrived(person))
    if setup.definition.for_money:
        _unseat_bots(decision)
    decision.emit(room_events.Adopted(club))


def _unseat_bots(decision: RoomDecision) -> None:
    players = decision.setup.players
    if decision.room.play is None:
        decision.emit(room_events.Rearranged(tuple(player.id for player in players if not player.bot)))
        return
    for seat, player in enumerate(players):
        if player.bot:
            decision.emit(room_events.Seated(seat, player.id, "removed"))
