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
from cantina.clubs.decision import Minutes
from cantina.clubs.model import Charter
from cantina.core.errors import Refusal, clipped, malformed
from cantina.core.money import show_amount
from cantina.rooms.commands.opening import box_named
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


def found(minutes: Minutes, charter: Charter, names: Sequence[str]) -> None:
    """The first name is the founder's, who is its admin."""
    minutes.note(e.Chartered(replace(charter, rules=_in_full(charter.rules, charter.currency))))
    founder, *_ = [membership.enrol(minutes, name) for name in names]
    minutes.amend(founder, admin=True, devices=(minutes.device,))


def configure(minutes: Minutes, rules: RulesByGame, **settings: Any) -> None:
    minutes.admin("change the club’s settings")
    club = minutes.club
    charter = replace(club.charter, **settings)
    if charter.currency != club.charter.currency and (club.entries or club.has_rooms):
        raise Refusal("illegal", f"This club’s books are in {club.charter.currency}. Start a new club for another.")
    minutes.note(e.Chartered(replace(charter, rules={**charter.rules, **_in_full(rules, charter.currency)})))


def _in_full(rules: RulesByGame, currency: str) -> RulesByGame:
    try:
        return {game: box_named(game).rules(None, changes).model_dump(mode="json") for game, changes in rules.items()}
    except ValidationError as error:
        sentence = words.fill(malformed(error).message, (), lambda amount: show_amount(amount, currency))
        raise Refusal("malformed", sentence) from None


def put_away(minutes: Minutes, source: str) -> None:
    """Only from the list: if its game starts after all, it is back."""
    minutes.admin("put a table away")
    listed = minutes.club.unfinished.get(source)
    if listed is None:
        raise Refusal("stale", "That table is no longer waiting.")
    if listed.started and listed.kind == ROOM:
        raise Refusal("illegal", "That game has started. Open it and end it there, so that its result counts.")
    minutes.note(e.Unlisted(source))
