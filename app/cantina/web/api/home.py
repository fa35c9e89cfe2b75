"""What the home page and the lobby's forms ask for: the games, a device's tables, currencies and typed amounts."""

from dataclasses import replace
from functools import cache

from babel.core import get_global
from babel.numbers import get_currency_name, get_territory_currencies
from fastapi import APIRouter, Request

from cantina.core.clock import SECOND
from cantina.core.languages import localised
from cantina.core.money import CHIPS, Currency, digits, read_amount, show_amount
from cantina.rooms.history.listing import SEARCHED, ListedRoom, rooms_of
from cantina.rooms.model import Summary
from cantina.rooms.setup import RoomSetup
from cantina.web.api import set_up
from cantina.web.api.schemas import Currencies, CurrencyInfo, GameInfo, OtherPlayer, ReadAmount, TableSummary
from cantina.web.dependencies import Device, TheHub, TheLanguage
from cantina.web.region import local_currency
from cantina_engine import definitions
from cantina_engine.core.text import Language, Text, t

router = APIRouter(prefix="/api")
router.include_router(set_up.router)

MOST_TABLES = 20


@router.get("/games")
async def games(language: TheLanguage) -> list[GameInfo]:
    return offered_games(language)


@cache
def offered_games(language: Language) -> list[GameInfo]:
    return [
        GameInfo(
            name=definition.name,
            title=language.write(definition.title),
            subtitle=language.write(definition.subtitle),
            modes=list(definition.modes),
            for_money=definition.for_money,
            hidden_hands=definition.hidden_hands,
            has_penalties=definition.has_penalties,
            take_backs=definition.modes["play"].suggests_take_backs,
            best_with=definition.best_with,
            short_game=dict(definition.short_game),
            usual_rules=definition.usual_rules().model_dump(mode="json"),
            options=localised(list(definition.options), language),
            presets=[
                replace(localised(preset, language), rules=definition.rules(preset.name).model_dump(mode="json"))
                for preset in definition.presets
            ],
        )
        for definition in definitions().values()
    ]


@router.get("/tables")
async def tables(hub: TheHub, device: Device, language: TheLanguage) -> list[TableSummary]:
    if device is None:
        return []
    latest = await rooms_of(hub.runtime, device, SEARCHED)
    rooms = [room for room in latest if not _only_oversees(room.summary.setup, device)]
    # A week of practice must not push the family's game off the list.
    kept = {room.id for room in sorted(rooms, key=lambda room: not room.is_on_with_others)[:MOST_TABLES]}
    return [_table(room, device, language) for room in rooms if room.id in kept]


def _only_oversees(setup: RoomSetup, device: str) -> bool:
    """A night's host has every table, and finds them on the night's page."""
    owner = setup.owner(device)
    return owner is not None and owner.steward and not setup.seats_of(device)


def _table(room: ListedRoom, device: str, language: Language) -> TableSummary:
    summary, setup = room.summary, room.summary.setup
    owner = setup.owner(device)
    own = setup.seat_of(owner.id) if owner else None
    awaited = set(() if setup.paused or summary.plays_on else summary.waiting_for)
    mine = set(setup.seats_of(device))
    others = [
        OtherPlayer(seat=seat, name=each.name, colour=each.colour, bot=bool(each.bot), awaited=seat in awaited - mine)
        for seat, each in enumerate(setup.players)
        if seat != own and setup.seats[seat].status != "removed"
    ]
    return TableSummary(
        room=room.id,
        game=setup.game_name,
        mode=setup.mode,
        title=localised(setup.title or setup.parent_name or None, language),
        phase=summary.phase,
        paused=setup.paused,
        stage=language.write(summary.stage.text if summary.stage else t("In the lobby")),
        players=[name for name, seat in zip(setup.names, setup.seats, strict=True) if seat.status != "removed"],
        your_name=owner.name if owner else "",
        your_turn=bool(awaited & mine),
        others=others,
        standing=localised(_standing(summary, own), language),
        pot=language.write(show_amount(summary.pot, setup.terms.currency)) if summary.pot else None,
        last_played=room.changed_at // SECOND,
    )


def _standing(summary: Summary, own: int | None) -> Text | None:
    setup, totals, places = summary.setup, summary.totals, summary.places
    if own is None or own >= len(totals) or setup.seats[own].status != "playing":
        return None
    if setup.definition.for_money:
        amount = show_amount(abs(totals[own]), setup.terms.currency)
        if summary.phase != "over" or not totals[own]:
            return None
        return t("You won {amount}", amount=amount) if totals[own] > 0 else t("You lost {amount}", amount=amount)
    if summary.phase == "over":
        return t("You won") if places[own] == 1 else t("Place {place} of {all}", place=places[own], all=len(places))
    # Points alone decide a lead only where they agree with the places, which may also go by contracts or by leaving.
    rival = min((seat for seat in range(len(totals)) if seat != own), key=places.__getitem__)
    lead = totals[rival] - totals[own]
    if places[own] == places[rival]:
        return t("You share the lead")
    if places[own] == 1:
        return t("You lead by {points}", points=lead) if lead > 0 else t("You are ahead")
    return t("You trail by {points}", points=-lead) if lead < 0 else None


@router.get("/currencies")
async def currencies(request: Request, language: TheLanguage) -> Currencies:
    return Currencies(suggested=local_currency(request), currencies=_in_use(language))


@cache
def _in_use(language: Language) -> list[CurrencyInfo]:
    codes = {code for territory in get_global("territory_currencies") for code in get_territory_currencies(territory)}
    found = [
        CurrencyInfo(code=code, name=get_currency_name(code, locale=language.locale), digits=digits(code))
        for code in codes
    ]
    return [
        CurrencyInfo(code=CHIPS, name=language.write(t("Chips")), digits=0),
        *sorted(found, key=lambda currency: currency.name),
    ]


@router.get("/amount")
async def amount(text: str, currency: Currency) -> ReadAmount:
    return ReadAmount(amount=read_amount(text, currency))
