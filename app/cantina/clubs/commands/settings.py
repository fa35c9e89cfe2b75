"""Founding a club, changing its settings, and tidying its list of unfinished games."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, Any
from zoneinfo import available_timezones

from pydantic import AfterValidator, ValidationError

from cantina.clubs import events as e
from cantina.clubs.commands import membership
from cantina.clubs.commands.results import ROOM
from cantina.clubs.decision import ClubDecision
from cantina.clubs.model import Charter
from cantina.core.errors import Refusal, clipped, malformed
from cantina.core.money import show_amount
from cantina.rooms.commands.opening import definition_named
from cantina_engine.core import text as words

RulesByGame = Mapping[str, Mapping[str, Any]]


@cache
def _zones() -> Mapping[str, str]:
    return {zone.casefold(): zone for zone in available_timezones() - {"localtime", "Factory"}}


def _known_zone(name: str) -> str:
    if zone := _zones().get(name.strip().replace(" ", "_").casefold()):
        return zone
    raise ValueError(f"“{clipped(name)}” is not a time zone. Use a name such as Europe/London or America/Mexico_City.")


TimeZone = Annotated[str, AfterValidator(_known_zone)]


def found(decision: ClubDecision, charter: Charter, names: Sequence[str]) -> None:
    """The first name is the founder's, who is its admin."""
    decision.emit(e.Chartered(replace(charter, rules=_in_full(charter.rules, charter.currency))))
    founder, *_ = [membership.enrol(decision, name) for name in names]
    decision.amend(founder, admin=True, devices=(decision.device,))


def configure(decision: ClubDecision, rules: RulesByGame, **settings: Any) -> None:
    decision.admin("change the club’s settings")
    club = decision.club
    charter = replace(club.charter, **settings)
    if charter.currency != club.charter.currency and (club.entries or club.has_rooms):
        raise Refusal("illegal", f"This club’s books are in {club.charter.currency}. Start a new club for another.")
    decision.emit(e.Chartered(replace(charter, rules={**charter.rules, **_in_full(rules, charter.currency)})))


def _in_full(rules: RulesByGame, currency: str) -> RulesByGame:
    try:
        return {
            game: definition_named(game).rules(None, changes).model_dump(mode="json") for game, changes in rules.items()
        }
    except ValidationError as error:
        sentence = words.fill(malformed(error).message, (), lambda amount: show_amount(amount, currency))
        raise Refusal("malformed", sentence) from None


def put_away(decision: ClubDecision, source: str) -> None:
    """Only from the list: if its game starts after all, it is back."""
    decision.admin("put a table away")
    listed = decision.club.unfinished.get(source)
    if listed is None:
        raise Refusal("stale", "That table is no longer waiting.")
    if listed.started and listed.kind == ROOM:
        raise Refusal("illegal", "That game has started. Open it and end it there, so that its result counts.")
    decision.emit(e.Unlisted(source))
