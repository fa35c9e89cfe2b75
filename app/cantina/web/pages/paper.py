"""Pages to print: score sheets, the house rules and table cards. Each game's part is its template `paper.html`."""

from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from cantina.core.errors import Refusal, clipped
from cantina.core.money import show_amount
from cantina.rooms.history.record import room_at
from cantina.rooms.setup import RoomSettings
from cantina.web.api.nights import NightStream
from cantina.web.api.schemas import ScoreSheet
from cantina.web.api.scores import score_sheet
from cantina.web.dependencies import RoomStream, TheHub
from cantina.web.language import language_of
from cantina.web.links import public_link
from cantina.web.pages.paper_night import as_in_its_night
from cantina.web.pages.paper_scores import pages
from cantina.web.region import local_currency
from cantina.web.rendering import render, templates_in
from cantina_engine import definitions
from cantina_engine.core.definition import AnyDefinition, Option
from cantina_engine.core.game import IllegalMove
from cantina_engine.core.text import fill, joined, t
from cantina_engine.core.values import Mode, Rules

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)

_SHEETS = {"scores": t("Filled in"), "blank": t("Blank"), "rules": t("House rules"), "card": t("Table card")}
_WITH_NO_NAMES = {"blank": t("Score sheet"), "rules": t("Rules")}
_BLANK_COLUMNS = 8


@dataclass(frozen=True, slots=True)
class HouseRule:
    label: str
    value: str
    help: str
    changed: bool


@router.get("/print")
async def first_game() -> RedirectResponse:
    return RedirectResponse(f"/print/{next(iter(definitions()))}")


@router.get("/print/{game}")
async def with_no_room(
    request: Request, game: str, sheet: Literal["blank", "rules"] = "blank", preset: str | None = None
) -> HTMLResponse:
    definition = definitions().get(game)
    if definition is None:
        raise Refusal("not_found", t("There is no game called “{game}”.", game=clipped(game)))
    try:
        rules = definition.usual_rules(preset)
    except IllegalMove as error:
        raise Refusal("not_found", fill(error.text, ())) from None
    chosen = {"sheet": sheet, "preset": preset or definition.presets[0].name}
    choices = [
        [(other.title, f"/print/{name}?sheet={sheet}", name == game) for name, other in definitions().items()],
        _links(chosen, "preset", {each.name: each.label for each in definition.presets})
        + _links(chosen, "sheet", _WITH_NO_NAMES),
    ]
    terms = RoomSettings(currency=local_currency(request))
    context = game_context(definition, rules, "play" if sheet == "rules" else "score", set(), terms)
    blank = blank_sheet([""] * _BLANK_COLUMNS)
    return _print(request, sheet, context, blank, 0, choices=choices, back="/", spreadsheet=None, title=None)


@router.get("/r/{room}/print")
async def for_a_room(
    request: Request,
    hub: TheHub,
    stream: RoomStream,
    sheet: Literal["scores", "blank", "rules", "card"] | None = None,
    game_no: int | None = None,
) -> HTMLResponse:
    played = await room_at(stream, game_no)
    language = language_of(request)
    scores, sitting = await as_in_its_night(hub, stream.id, played, score_sheet(played, language), language)
    chosen = sheet or ("scores" if scores.lines else "blank")
    room = played if chosen == "scores" else stream.state
    setup, path = room.setup, f"/r/{stream.id}"
    absent = (
        ("removed",)
        if room.phase == "lobby" or (room.phase == "over" and chosen != "scores")
        else ("removed", "left", "waiting")
    )
    names = [name for name, seat in zip(setup.names, setup.seats, strict=True) if seat.status not in absent]
    # A finished sheet covers rounds that were dealt before anybody left, too.
    head_counts = {len(names), len(scores.players)} if chosen == "scores" and room.phase == "over" else {len(names)}
    rounds_done: int | None = 0
    if chosen != "scores":
        # Before the start, there are columns for those who have yet to come.
        spare = 0 if room.phase == "playing" else _BLANK_COLUMNS - len(names)
        scores = blank_sheet([*names, *[""] * spare])
    elif room.play:
        rounds_done = None if room.phase == "over" else setup.game.standing(room.play.state).rounds_done
    game = {"game_no": str(game_no)} if game_no else {}
    return _print(
        request,
        chosen,
        game_context(setup.definition, setup.rules, setup.mode, head_counts, setup.terms),
        scores,
        rounds_done,
        choices=[_links({"sheet": chosen, **game}, "sheet", _SHEETS)],
        back=path,
        spreadsheet=f"/api/rooms/{stream.id}/scores.xlsx?game_no={played.setup.game_no}" if played.play else None,
        title=joined([sitting if chosen != "card" else None, setup.title, setup.parent_name], " · "),
        link=public_link(request, path),
        invite=f"/api/rooms/{stream.id}/invite",
    )


@router.get("/n/{night}/print")
async def for_a_night(
    request: Request, stream: NightStream, sheet: Literal["blank", "rules"] = "blank"
) -> HTMLResponse:
    """For any table of the sitting under way, or else of the next."""
    night, plan = stream.state, stream.state.plan
    largest = max((len(table.guests) for table in night.tables), default=plan.table_size)
    columns = min(max(largest, _BLANK_COLUMNS), plan.seat_range("score")[-1])
    return _print(
        request,
        sheet,
        game_context(
            plan.definition,
            night.rules,
            "play" if sheet == "rules" else "score",
            set(),
            RoomSettings(currency=plan.currency),
        ),
        blank_sheet([""] * columns),
        0,
        choices=[_links({"sheet": sheet}, "sheet", _WITH_NO_NAMES)],
        back=stream.service.path.format(stream.id),
        spreadsheet=None,
        title=joined(
            [plan.shown_title, t("Sitting {number}", number=len(night.sittings) + (night.phase != "playing"))], " · "
        ),
    )


def _print(
    request: Request, sheet: str, context: dict[str, Any], scores: ScoreSheet, rounds_done: int | None, **more: Any
) -> HTMLResponse:
    """`rounds_done` is `None` when no round is left to play."""
    definition = context["definition"]
    game = game_part(request, context)
    to_come = [] if rounds_done is None else game.rounds[rounds_done:]
    parts = {"game": game, "sheet": sheet, "scores": scores, "pages": pages(scores, to_come)}
    return render(
        request,
        "paper/room.html",
        heading=t("Print {game}", game=definition.title),
        **context,
        **parts,
        **more,
    )


def game_part(request: Request, context: dict[str, Any]) -> Any:
    """What the game's `paper.html` defines."""
    template = templates_in(language_of(request)).get_template(f"games/{context['definition'].name}/paper.html")
    return template.make_module(context)


def game_context(
    definition: AnyDefinition, rules: Rules, mode: Mode, head_counts: Set[int], settings: RoomSettings
) -> dict[str, Any]:
    """What a game's `paper.html` is given. `head_counts` is empty when it is not known who will play."""
    money = partial(show_amount, currency=settings.currency)
    keeper = definition.modes["score"]
    fits = keeper.seat_range(rules)
    views = {count: keeper.view(keeper.set_up(rules, count), None) for count in fits}
    likely = min(max(max(head_counts, default=0) or definition.best_with, fits[0]), fits[-1])
    summary = [fill(phrase, (), money) for phrase in definition.shared_summary(rules, head_counts & set(fits), mode)]
    return {
        "definition": definition,
        "rules": rules,
        "mode": mode,
        "terms": settings,
        "money": money,
        "view": views[likely],
        "views": views,
        "summary": summary,
        "house_rules": list(_house_rules(definition, rules, mode, money)),
    }


def _house_rules(
    definition: AnyDefinition, rules: Rules, mode: Mode, money: Callable[[int], str]
) -> Iterator[HouseRule]:
    classic, usual = definition.rules(), definition.usual_rules()
    for option in definition.options:
        value = getattr(rules, option.name)
        changed = value not in (getattr(classic, option.name), getattr(usual, option.name))
        # At a real table, a preset may bring rules that only the players can keep.
        if mode in option.modes or changed:
            yield HouseRule(option.label, *_in_words(option, value, money), changed)


def _in_words(option: Option, value: Any, money: Callable[[int], str]) -> tuple[str, str]:
    if option.kind == "choice":
        choice = next(choice for choice in option.choices if choice.value == value)
        return choice.label, choice.help or option.help
    if option.kind == "switch":
        return (t("Yes"), option.help) if value else (t("No"), "")
    if value is None:
        return option.unset or "", ""
    return money(value) if option.kind == "money" else str(value), ""


def blank_sheet(players: list[str]) -> ScoreSheet:
    count = len(players)
    return ScoreSheet(game_no=0, players=players, lines=[], totals=[0] * count, places=[1] * count, currency=None)


def _links(chosen: dict[str, str], name: str, labels: Mapping[str, str]) -> list[tuple[str, str, bool]]:
    """For each value of one parameter: its label, its address, and whether it is the one in view."""
    return [(label, f"?{urlencode({**chosen, name: value})}", chosen[name] == value) for value, label in labels.items()]
