"""The questions before a game. Each choice comes with the rules that it leads to, so a browser needs to know none."""

from collections.abc import Mapping
from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Query
from pydantic import ValidationError

from cantina.core.errors import Refusal, clipped
from cantina.core.money import Currency, digits
from cantina.rooms.decision import refusal_for
from cantina.rooms.setup import RoomSettings, RoomSetup
from cantina.web.api.schemas import GameSetUp, SetUpChoice, SetUpQuestion
from cantina.web.dependencies import TheLanguage
from cantina_engine import IllegalMove, definitions
from cantina_engine.core.set_up import rounded_minutes
from cantina_engine.core.text import Language, t
from cantina_engine.core.values import Mode

router = APIRouter()

_USUAL_CURRENCY = RoomSettings().currency


@router.get("/games/{game}/set-up")
async def set_up(
    game: str,
    language: TheLanguage,
    rules: Annotated[str | None, Query(description="A JSON object of changes to the usual rules.")] = None,
    stake: int | None = None,
    currency: Currency = _USUAL_CURRENCY,
    seats: int | None = None,
    mode: Mode = "play",
    night: Annotated[bool, Query(description="Leave out what a night’s sittings decide.")] = False,
) -> GameSetUp:
    definition = definitions().get(game)
    if definition is None:
        raise Refusal("not_found", t("There is no game called “{game}”.", game=clipped(game)))
    table = RoomSetup(game_name=game, mode=mode, terms=RoomSettings(currency=currency))
    try:
        chosen = definition.rules(None, {**definition.usual_changes, **_read_changes(rules)})
        if stake is not None:
            chosen = definition.adjusted(chosen, {"stake": stake})
        return _offered(table, chosen, seats or definition.best_with, night, language)
    except (IllegalMove, ValidationError) as error:
        raise refusal_for(error, table) from None


def _read_changes(text: str | None) -> Mapping[str, Any]:
    try:
        changes = orjson.loads(text or "{}")
    except orjson.JSONDecodeError:
        changes = None
    if not isinstance(changes, dict):
        raise Refusal("malformed", t("“rules” must be a JSON object."))
    return changes


def _offered(table: RoomSetup, rules: Any, seats: int, night: bool, language: Language) -> GameSetUp:
    definition, fits = table.definition, table.game.seat_range(rules)
    seats = min(max(seats, fits[0]), fits[-1])

    def write(text: str) -> str:
        return language.write(table.fill(text))

    def choice(label: str, detail: str, then: Any, chosen: bool) -> SetUpChoice:
        return SetUpChoice(label=write(label), detail=write(detail), rules=then.model_dump(mode="json"), chosen=chosen)

    def length(label: str, then: Any) -> SetUpChoice:
        minutes = rounded_minutes(definition.minutes(then, seats) or 0)
        same = definition.summary(then, seats, table.mode) == summary
        return choice(t("{count} min", count=minutes), label, then, same)

    def at_our_stake(preset: str) -> Any:
        theirs = definition.usual_rules(preset)
        return definition.adjusted(theirs, {"stake": rules.stake}) if definition.for_money else theirs

    def at_a_night(changes: Mapping[str, Any]) -> Any:
        return definition.sitting_rules(definition.adjusted(rules, changes), 1, 0)

    summary, questions = definition.summary(rules, seats, table.mode), definition.questions(rules)
    lengths = definition.lengths(rules)
    said = {*(each.phrase for each in questions), *(each.label for each in lengths)}
    if night:
        lengths = []
        questions = [each for each in questions if at_a_night(each.yes.changes) != at_a_night(each.no.changes)]
    presets = [(each, at_our_stake(each.name)) for each in definition.presets]
    return GameSetUp(
        rules=rules.model_dump(mode="json"),
        currency=table.terms.currency,
        digits=digits(table.terms.currency),
        seats=seats,
        questions=[
            SetUpQuestion(
                name=each.name,
                text=write(each.text),
                phrase=write(each.phrase),
                answers=[
                    choice(answer.label, answer.help, definition.adjusted(rules, answer.changes), answer.chosen)
                    for answer in (each.yes, each.no)
                ],
            )
            for each in questions
        ],
        lengths=[length(each.label, definition.adjusted(rules, each.changes)) for each in lengths],
        presets=[choice(each.label, each.help, then, then == rules) for each, then in presets],
        more=[] if night else [write(phrase) for phrase in summary if phrase not in said],
    )
