"""The routes for a room that people keep returning to: who has won there, and making it a club."""

from collections import Counter

from fastapi import APIRouter, Request

from cantina.clubs import from_room
from cantina.core.clock import SECOND
from cantina.core.errors import Refusal
from cantina.rooms.history.record import finished_games, state_of
from cantina.web import limits
from cantina.web.api.recording import schemas
from cantina.web.api.replays import READINGS
from cantina.web.dependencies import Device, RoomStream, TheHub
from cantina_engine.core.text import t

router = APIRouter(prefix="/api/rooms/{room}")

MOST_GAMES_COUNTED = 30


@router.get("/wins")
async def count_wins(request: Request, hub: TheHub, stream: RoomStream) -> schemas.Wins:
    await READINGS.spend(hub, request)
    games = [game async for game in finished_games(stream, latest=MOST_GAMES_COUNTED)]
    wins = Counter(game.setup.seats[seat].player for game in games for seat in state_of(game).result.winners)
    people = stream.state.setup.people
    winners = [
        schemas.Winner(name=people[player].name, colour=people[player].colour, wins=count)
        for player, count in wins.most_common()
    ]
    ended_at = next((game.play.moved_at // SECOND for game in reversed(games) if game.play), None)
    return schemas.Wins(games=len(games), ended_at=ended_at, winners=winners)


@router.post("/club", status_code=201)
async def make_room_a_club(
    body: schemas.RoomsClub, request: Request, hub: TheHub, stream: RoomStream, device: Device
) -> schemas.ClubOfRoom:
    setup = stream.state.setup
    if not setup.is_host(setup.owner(device)):
        raise Refusal("forbidden", t("Only the host can make this room a club."))
    await limits.OPENINGS.spend(hub, request)
    return schemas.ClubOfRoom(club=await from_room.found(hub, stream, body.name, body.time_zone, paid=body.paid))
