"""What the home page and the lobby's forms ask for: the games, a device's tables, currencies and typed amounts."""

from dataclasses import replace
from functools import cache
from typing import Annotated

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.numbers import get_currency_name, get_territory_currencies
from fastapi import APIRouter, Header

from cantina.core.clock import SECOND
from cantina.core.money import CHIPS, Currency, digits, read_amount, show_amount
from cantina.rooms.model import Room, RoomSettings
from cantina.rooms.service import RoomService
from cantina.streams.stream import Stream
from cantina.web.api.schemas import Currencies, CurrencyInfo, GameInfo, ReadAmount, TableSummary
from cantina.web.dependencies import Device, TheHub
from cantina_engine import definitions

router = APIRouter(prefix="/api")

MOST_TABLES = 20


@router.get("/games")
async def games() -> list[GameInfo]:
    return [
        GameInfo(
            name=definition.name,
            title=definition.title,
            subtitle=definition.subtitle,
            modes=list(definition.modes),
            for_money=definition.for_money,
            hidden_hands=definition.hidden_hands,
            has_penalties=definition.has_penalties,
            best_with=definition.best_with,
            options=list(definition.options),
            presets=[
                replace(preset, rules=definition.rules(preset.name).model_dump(mode="json"))
                for preset in definition.presets
            ],
        )
        for definition in definitions().values()
    ]


@router.get("/tables")
async def tables(hub: TheHub, device: Device) -> list[TableSummary]:
    streams = await hub.streams_of(hub.service(RoomService), device, MOST_TABLES)
    return [_summary(stream, device) for stream in streams if not _only_oversees(stream.state, device)]


def _only_oversees(room: Room, device: str | None) -> bool:
    """A night's host has every table, and finds them on the night's page."""
    owner = room.setup.owner(device)
    return owner is not None and owner.steward and not room.setup.seats_of(device)


def _summary(stream: Stream[Room], device: str | None) -> TableSummary:
    room, setup = stream.state, stream.state.setup
    standing = setup.game.standing(room.play.state) if room.play else None
    owner = setup.owner(device)
    return TableSummary(
        room=stream.id,
        game=setup.game_name,
        mode=setup.mode,
        title=setup.title or (setup.parent.name if setup.parent else None),
        phase=room.phase,
        paused=setup.paused,
        stage=setup.fill(standing.stage) if standing else "In the lobby",
        players=[name for name, seat in zip(setup.names, setup.seats, strict=True) if seat.status != "removed"],
        your_name=owner.name if owner else "",
        your_turn=room.to_move in setup.seats_of(device) and not setup.paused,
        pot=show_amount(standing.pot, setup.terms.currency) if standing and standing.pot else None,
        last_played=stream.changed_at // SECOND,
    )


@router.get("/currencies")
async def currencies(accept_language: Annotated[str, Header()] = "") -> Currencies:
    return Currencies(suggested=_local_currency(accept_language), currencies=_in_use())


@cache
def _in_use() -> list[CurrencyInfo]:
    codes = {code for territory in get_global("territory_currencies") for code in get_territory_currencies(territory)}
    found = [CurrencyInfo(code=code, name=get_currency_name(code, locale="en"), digits=digits(code)) for code in codes]
    return [CurrencyInfo(code=CHIPS, name="Chips", digits=0), *sorted(found, key=lambda currency: currency.name)]


def _local_currency(accept_language: str) -> str:
    first = accept_language.partition(",")[0].partition(";")[0].strip().replace("-", "_")
    try:
        territory = Locale.parse(get_global("likely_subtags").get(first, first)).territory
    except (ValueError, UnknownLocaleError):
        territory = None
    return next(iter(get_territory_currencies(territory or "")), RoomSettings().currency)


@router.get("/amount")
async def amount(text: str, currency: Currency) -> ReadAmount:
    return ReadAmount(amount=read_amount(text, currency))
