"""A night's pages. The one that is shared names nobody, since chat apps fetch it for a preview."""

import math
from functools import partial
from typing import Annotated

import orjson
from babel.numbers import format_decimal
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse

from cantina.clubs.service import ClubService
from cantina.core.money import digits
from cantina.nights import seating
from cantina.nights.actions import MOST_GUESTS, MOST_SITTINGS
from cantina.nights.commands.carrying_on import host_of, plays_again
from cantina.nights.commands.planning import most_rounds, sitting_options
from cantina.nights.info import plan_info
from cantina.nights.model import Plan
from cantina.nights.service import NightService
from cantina.web.api.home import offered_games
from cantina.web.api.nights import LiveRooms, NightStream, parts_of
from cantina.web.api.schemas import GameInfo
from cantina.web.dependencies import Device, TheHub
from cantina.web.language import in_hosts_language, language_of
from cantina.web.links import public_link
from cantina.web.pages import paper_pack
from cantina.web.rendering import render
from cantina_engine import definitions
from cantina_engine.core.text import t

router = APIRouter(prefix="/n", include_in_schema=False, default_response_class=HTMLResponse)
router.include_router(paper_pack.router)

_FIRST_PLAN = Plan(game="train", mode="score", break_minutes=15)
"""What the form starts from. A program's night has the plan's own defaults."""
_CARDS_IN_ADVANCE = 4
_ROWS_ON_A_PAGE = 32
_SITTINGS_ON_A_LINE = 5


def _games_for_nights(request: Request) -> dict[str, GameInfo]:
    """The games, less the options that a sitting sets and the presets that differ in nothing else."""
    offered = {}
    for game in offered_games(language_of(request)):
        options = [option for option in game.options if option.name not in sitting_options(definitions()[game.name])]
        choices = [[preset.rules[option.name] for option in options] for preset in game.presets]
        presets = [preset for at, preset in enumerate(game.presets) if choices[at] not in choices[:at]]
        offered[game.name] = game.model_copy(update={"options": options, "presets": presets})
    return offered


@router.get("/new")
async def new_night(
    request: Request, hub: TheHub, device: Device, club: str | None = None, like: str | None = None
) -> HTMLResponse:
    offered, houses = _games_for_nights(request), {}
    if club is not None:
        await hub.service(ClubService).member_with(club, device or "")
        houses = {name: await hub.service(ClubService).house(club, name) for name in offered}
    house = next(iter(houses.values()), None)
    rules = {
        name: definition.rules(None, {**definition.usual_changes, **((house and houses[name].rules) or {})})
        for name, definition in definitions().items()
    }
    plan, currency, again = _FIRST_PLAN, house.currency if house else None, None
    if like is not None:
        earlier = await hub.stream(hub.service(NightService), like).current()
        host, plan, currency = host_of(earlier, device), earlier.plan, earlier.plan.currency
        rules[plan.game] = plan.definition.rules(None, plan.rules)
        players = [guest for guest in earlier.guests.values() if plays_again(earlier, guest)]
        again = {"night": like, "guests": len(players), "host": host.name, "playing": host in players}
    given = {
        "games": [game.model_dump(mode="json") for game in offered.values()],
        "plan": {**plan_info(plan), "title": plan.title},
        "digits": digits(currency or plan.currency),
        "club": club,
        "currency": currency,
        "like": again,
        "rules": {name: each.model_dump(mode="json") for name, each in rules.items()},
        "most": {
            name: {"sittings": MOST_SITTINGS, "rounds": most_rounds(definitions()[name], each)}
            for name, each in rules.items()
        },
    }
    return render(request, "night-new.html", club=club, house=house, given_json=orjson.dumps(given).decode())


async def _live_page(request: Request, template: str, stream: NightStream) -> HTMLResponse:
    definition = stream.state.plan.definition
    game_json = _games_for_nights(request)[definition.name].model_dump_json()
    return render(request, template, night_id=stream.id, definition=definition, game_json=game_json)


@router.get("/{night}")
async def night_page(request: Request, stream: NightStream) -> HTMLResponse:
    return await _live_page(request, "night.html", stream)


@router.get("/{night}/tv")
async def night_tv(request: Request, stream: NightStream) -> Response:
    return in_hosts_language(request, stream.state.language) or await _live_page(request, "night-tv.html", stream)


@router.get("/{night}/scores")
async def score_grid(request: Request, stream: NightStream) -> HTMLResponse:
    return await _live_page(request, "night-scores.html", stream)


@router.get("/{night}/cards")
async def table_cards(
    request: Request, stream: NightStream, tables: Annotated[int | None, Query(ge=1, le=MOST_GUESTS)] = None
) -> HTMLResponse:
    """With this sitting's names on them or, given a number of `tables`, blank ones that last all night."""
    night, plan = stream.state, stream.state.plan
    sizes = seating.table_sizes(len(night.guests), plan.table_size, plan.seat_range(plan.mode))
    count = tables or len(night.tables) or max(len(sizes), _CARDS_IN_ADVANCE)
    named = {table.number: [night.guests[guest].name for guest in table.present] for table in night.tables}
    cards = named if named and not tables else {number: [] for number in range(1, count + 1)}
    back = NightService.path.format(stream.id)
    ways_in = {"back": back, "link": public_link(request, back), "invite": f"/api/nights/{stream.id}/invite"}
    return render(
        request, "night-cards.html", heading=t("Table cards"), night=night, cards=cards, most=MOST_GUESTS, **ways_in
    )


@router.get("/{night}/standings")
async def printed_standings(request: Request, stream: NightStream, live: LiveRooms) -> HTMLResponse:
    night = stream.state
    return render(
        request,
        "night-standings.html",
        heading=t("Standings"),
        back=NightService.path.format(stream.id),
        csv=f"/api/nights/{stream.id}/results.csv",
        night=night,
        info=parts_of(stream, live).whole,
        unentered=sum(table.unentered for sitting in night.sittings for table in sitting.table_results(live)),
        with_one_decimal=partial(format_decimal, format="0.0", locale=language_of(request).locale),
        rows_on_a_page=_ROWS_ON_A_PAGE // math.ceil(max(len(night.sittings), 1) / _SITTINGS_ON_A_LINE),
    )
