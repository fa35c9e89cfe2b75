"""The JSON routes that open rooms and bring people into them."""

from fastapi import APIRouter, Request, Response

from cantina.clubs.commands.kitty import must_allow_share
from cantina.clubs.service import ClubService
from cantina.core import tokens
from cantina.core.errors import Refusal
from cantina.core.inputs import name_key
from cantina.rooms.commands import hosting, joining
from cantina.rooms.commands.opening import definition_named, open_room
from cantina.rooms.commands.seating import JoinRequest
from cantina.rooms.decision import RoomDecision
from cantina.rooms.handlers import parent_service
from cantina.rooms.model import Room
from cantina.rooms.parent import House
from cantina.rooms.service import RoomService
from cantina.rooms.setup import Parent, RoomSettings, RoomSetup
from cantina.store import codes
from cantina.streams.decision import Command
from cantina.streams.hub import Hub
from cantina.web import limits
from cantina.web.api import schemas
from cantina.web.dependencies import RoomStream, TheHub
from cantina.web.identity import jar_device, newcomer, welcome
from cantina.web.language import stated_language
from cantina.web.links import invite_to
from cantina_engine.core.text import t

router = APIRouter(prefix="/api/rooms")

_CLUB = "club"


@router.post("", status_code=201)
async def create_room(body: schemas.NewRoom, request: Request, response: Response, hub: TheHub) -> schemas.OpenedRoom:
    definition_named(body.game)
    await limits.OPENINGS.spend(hub, request)
    caller = await welcome(request, response, body.id)
    parent = Parent(_CLUB, body.club, "") if body.club is not None else None
    asker, (first, *others) = await _join_requests(hub, parent, caller.device, [body.name, *body.players])
    house = House("", body.currency or RoomSettings().currency, None)
    if parent:
        house = await parent_service(hub, _CLUB).house(parent.id, body.game)
        parent = Parent(_CLUB, parent.id, house.name)
    if body.currency not in (None, house.currency):
        raise Refusal("illegal", t("This club plays in {currency}.", currency=house.currency))
    if body.kitty:
        club = await hub.stream(hub.service(ClubService), parent.id).current() if parent else None
        must_allow_share(club, body.game)
    settings = RoomSettings(
        title=body.title,
        currency=house.currency,
        cash=body.cash,
        kitty=body.kitty,
        coach=body.coach,
        take_backs=body.take_backs,
        turn_seconds=body.turn_seconds,
    )

    language = stated_language(request)

    def set_up(decision: RoomDecision) -> None:
        rules = {"usual_rules": house.rules, "changes": body.rules}
        open_room(
            decision, body.game, body.mode, settings, parent=parent, preset=body.preset, language=language, **rules
        )
        joining.join(decision, first, asker)
        for joiner in others:
            joining.add_seat(decision, joiner)
        for level in body.bots:
            joining.add_bot(decision, level)
        if body.start:
            hosting.start(decision)

    rooms, command_id = hub.service(RoomService), body.id or tokens.new_token()
    stream = hub.stream(rooms, hub.new_id(rooms, caller.device, command_id))
    if parent:
        await hub.service(ClubService).must_have_space(parent.id, stream.id)
    outcome = await stream.submit(
        # untranslated: a command's id
        Command(caller.device, f"open {command_id}", RoomDecision.of(set_up, caller.device), True)
    )
    setup = outcome.state.setup
    if (setup.game_name, setup.mode, setup.parent and setup.parent.id) != (body.game, body.mode, body.club):
        raise Refusal("conflict", t("That id opened a different room. Give this one a new id."))
    code = await hub.database.write(lambda connection: codes.renew(connection, stream.id, hub.clock.now()))
    seat = _seat_named(outcome.state, caller.device, first)
    return schemas.OpenedRoom(room=stream.id, code=code, seat=seat, token=caller.token)


@router.post("/{room}/seats", status_code=201)
async def take_seat(
    body: schemas.NewSeat, request: Request, response: Response, hub: TheHub, stream: RoomStream
) -> schemas.TakenSeat:
    if _is_another_player(stream.state.setup, jar_device(request), body.name):
        caller = await newcomer(request, body.id)
    else:
        caller = await welcome(request, response, body.id)
    asker, (joiner,) = await _join_requests(hub, stream.state.setup.parent, caller.device, [body.name])
    decide = RoomDecision.of(lambda decision: joining.join(decision, joiner, asker), caller.device)
    # untranslated: a command's id
    outcome = await stream.submit(Command(caller.device, f"join {body.id or tokens.new_token()}", decide))
    return schemas.TakenSeat(seat=_seat_named(outcome.state, caller.device, joiner), token=caller.token)


@router.post("/{room}/invite")
async def invite(request: Request, stream: RoomStream) -> schemas.Invite:
    return await invite_to(request, stream)


async def _join_requests(
    hub: Hub, parent: Parent | None, device: str, names: list[str]
) -> tuple[JoinRequest | None, list[JoinRequest]]:
    """The member whose device this is, if the room has members, and the people with these names."""
    if parent is None:
        return None, [JoinRequest(name) for name in names]
    members = parent_service(hub, parent.kind)
    asker = await members.member_with(parent.id, device)
    return asker, [await members.member_named(parent.id, name) for name in names]


def _is_another_player(setup: RoomSetup, device: str | None, name: str) -> bool:
    """A program that seats several players through one cookie jar means each to have a token, and a hand, apart."""
    own = [name_key(setup.names[seat]) for seat in setup.seats_of(device)]
    return setup.parent is None and bool(own) and name_key(name) not in own


def _seat_named(room: Room, device: str, joiner: JoinRequest) -> int | None:
    seats = room.setup.seats_of(device)
    named = (seat for seat in seats if name_key(room.setup.names[seat]) == name_key(joiner.name))
    return next(named, next(iter(seats), None))
