"""Founding a club, changing its settings, and tidying its list of unfinished games."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Annotated, Any
from zoneinfo import available_timezones

from pydantic import AfterValidator, ValidationError

from cantina.clubs import events as e
from cantina.clubs.commands import membership
from cantina.clubs.decision import ClubDecision
from cantina.clubs.model import ROOM, Charter
from cantina.core.errors import Refusal, clipped, malformed
from cantina.core.money import show_amount
from cantina.rooms.commands.opening import definition_named
from cantina_engine.core.text import fill, t

RulesByGame = Mapping[str, Mapping[str, Any]]


@cache
def _zones() -> Mapping[str, str]:
    # untranslated: a file among the zones
    return {zone.casefold(): zone for zone in available_timezones() - {"localtime", "Factory"}}


def _known_zone(name: str) -> str:
    if zone := _zones().get(name.strip().replace(" ", "_").casefold()):
        return zone
    raise ValueError(
        t("“{name}” is not a time zone. Use a name such as Europe/London or America/Mexico_City.", name=clipped(name))
    )


TimeZone = Annotated[str, AfterValidator(_known_zone)]


def found(decision: ClubDecision, charter: Charter, names: Sequence[str]) -> None:
    """The first name is the founder's, who is its admin."""
    decision.emit(e.Chartered(replace(charter, rules=rules_in_full(charter.rules, charter.currency))))
    founder, *_ = [membership.enrol(decision, name) for name in names]
    decision.amend(founder, admin=True, devices=(decision.device,))


def configure(decision: ClubDecision, rules: RulesByGame, **settings: Any) -> None:
    decision.admin(t("Only an admin can change the club’s settings."))
    club = decision.club
    charter = replace(club.charter, **settings)
    if charter.currency != club.charter.currency and (club.entries or club.has_rooms):
        raise Refusal(
            "illegal",
            t("This club’s books are in {currency}. Start a new club for another.", currency=club.charter.currency),
        )
    decision.emit(e.Chartered(replace(charter, rules={**charter.rules, **rules_in_full(rules, charter.currency)})))


def rules_in_full(rules: RulesByGame, currency: str) -> RulesByGame:
    try:
        return {
            game: definition_named(game).rules(None, changes).model_dump(mode="json") for game, changes in rules.items()
        }
    except ValidationError as error:
        sentence = fill(malformed(error).message, (), partial(show_amount, currency=currency))
        raise Refusal("malformed", sentence) from None


def put_away(decision: ClubDecision, source: str) -> None:
    """Only from the list: if its game starts after all, it is back."""
    decision.admin(t("Only an admin can put a table away."))
    listed = decision.club.unfinished.get(source)
    if listed is None:
        raise Refusal("stale", t("That table is no longer waiting."))
    if listed.started and listed.kind == ROOM:
        raise Refusal("illegal", t("That game has started. Open it and end it there, so that its result counts."))
    decision.emit(e.Unlisted(source))
