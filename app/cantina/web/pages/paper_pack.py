"""A night's print pack: all the paper that it needs, to be printed at home."""

import asyncio
from collections.abc import Iterator
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from cantina.core.names import name_order
from cantina.nights.model import Night, Tables
from cantina.rooms.setup import RoomSettings
from cantina.web.api.nights import NightStream
from cantina.web.links import public_link
from cantina.web.pages.paper import blank_sheet, game_context, game_part
from cantina.web.pages.paper_scores import pages
from cantina.web.rendering import render
from cantina_engine.core.text import joined, t

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/{night}/pack")
async def print_pack(request: Request, stream: NightStream) -> HTMLResponse:
    # The largest night has hundreds of sheets.
    return await asyncio.to_thread(_pack, request, stream.state, stream.id, stream.service.path.format(stream.id))


def _pack(request: Request, night: Night, night_id: str, path: str) -> HTMLResponse:
    first = len(night.sittings) + 1
    planned = {number: _named(night, tables) for number, tables in night.printed.items() if number >= first}
    seats: dict[str, dict[int, int]] = {}
    for sitting, tables in planned.items():
        for number, names in enumerate(tables, 1):
            for name in names:
                seats.setdefault(name, {})[sitting] = number
    sittings = range(first, max(night.plan.sittings, *planned) + 1) if planned else range(0)
    return render(
        request,
        "night-pack.html",
        heading=t("Print pack"),
        back=path,
        link=public_link(request, path),
        invite=f"/api/nights/{night_id}/invite",
        night=night,
        sittings=sittings,
        tables=len(planned.get(first, ())),
        guests=sorted(seats.items(), key=lambda each: name_order(each[0])),
        sheets=[sheet for number in sittings for sheet in _sheets(request, night, number, planned)],
    )


def _named(night: Night, tables: Tables) -> list[list[str]]:
    return [[night.guests[guest].name for guest in table if guest in night.guests] for table in tables]


def _sheets(
    request: Request, night: Night, sitting: int, planned: dict[int, list[list[str]]]
) -> Iterator[dict[str, Any]]:
    """A sitting that is seated by standing has no names yet. Each sheet has a column to spare, for a latecomer."""
    plan = night.plan
    before = sum(each.rounds or each.rounds_done for each in night.sittings)
    rules = plan.sitting_rules(before + (sitting - len(night.sittings) - 1) * plan.rounds)
    context = game_context(plan.definition, rules, "score", set(), RoomSettings(currency=plan.currency))
    game = game_part(request, context)
    tables = planned.get(sitting) or [[""] * len(names) for names in planned[min(planned)]]
    for number, names in enumerate(tables, 1):
        scores = blank_sheet([*names, ""])
        where = joined([t("Table {number}", number=number), t("Sitting {number}", number=sitting)], " · ")
        if names:
            yield {**context, "game": game, "scores": scores, "pages": pages(scores, game.rounds), "where": where}
