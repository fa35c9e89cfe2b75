"""Opening a night, and the host's plan for it."""

from dataclasses import replace
from functools import cache
from typing import Any

from cantina.core.errors import Refusal
from cantina.nights import events as e
from cantina.nights.actions import MOST_ROUNDS, Choices
from cantina.nights.clock.schedule import millis
from cantina.nights.decision import NightDecision
from cantina.nights.model import Club, Plan, Wifi
from cantina_engine.core.definition import AnyDefinition
from cantina_engine.core.text import plural, t
from cantina_engine.core.values import Mode, Rules

_NOT_PLAIN = {"preset", "rules", "prizes", "wifi"}
_PLAIN_CHOICES = Choices.model_fields.keys() - _NOT_PLAIN
_REMOVABLE = {"starts_at", "ends_at", "wifi"}


def open_night(decision: NightDecision, usual: Plan, choices: Choices, club: Club | None, language: str = "") -> None:
    plan = _chosen(usual, choices, club)
    _must_end_later(plan, decision)
    decision.emit(e.Opened(plan, club, language))


def configure(decision: NightDecision, choices: Choices) -> None:
    decision.must_be_host(t("Only a host can change the plan."))
    night = decision.night
    plan = _chosen(night.plan, choices, night.club)
    if night.sittings and plan.currency != night.plan.currency:
        raise Refusal("illegal", t("This night has started in {currency}.", currency=night.plan.currency))
    if millis(plan.ends_at) != millis(night.plan.ends_at):
        _must_end_later(plan, decision)
    decision.emit(e.Planned(plan))
    if night.seating and plan.mode != night.plan.mode:
        decision.emit(e.Arranged(tuple(replace(table, mode=plan.mode) for table in night.seating)))


def _must_end_later(plan: Plan, decision: NightDecision) -> None:
    if plan.ends_at and millis(plan.ends_at) <= decision.moment.now:
        raise Refusal("illegal", t("The night’s end has passed already. Choose a later time."))


def _chosen(old: Plan, choices: Choices, club: Club | None) -> Plan:
    definition = old.definition
    changes = choices.rules if choices.preset is not None else {**old.rules, **(choices.rules or {})}
    asked = {name: value for name, value in (changes or {}).items() if name not in sitting_options(definition)}
    rules = definition.rules(choices.preset, asked)
    plain: dict[str, Any] = dict.fromkeys(_REMOVABLE & choices.model_fields_set)
    plain |= choices.model_dump(include=_PLAIN_CHOICES, exclude_none=True)
    if choices.prizes:
        plain["prizes"] = tuple(choices.prizes)
    if choices.wifi:
        plain["wifi"] = Wifi(choices.wifi.name, choices.wifi.password)
    plan = replace(old, rules=rules.model_dump(mode="json"), **plain)
    must_have_mode(definition, plan.mode)
    if club and plan.currency != old.currency:
        raise Refusal("illegal", t("This club plays in {currency}.", currency=old.currency))
    if plan.debts and not club:
        raise Refusal("illegal", t("Only a club’s night has books to put debts in."))
    if plan.ends_at and millis(plan.ends_at) <= millis(plan.starts_at):
        raise Refusal("illegal", t("The night must end after it starts."))
    if plan.rounds > (most := most_rounds(definition, rules)):
        raise Refusal(
            "illegal",
            plural(
                "Under these rules a sitting of {game} has {count} round at most.",
                "Under these rules a sitting of {game} has {count} rounds at most.",
                most,
                game=definition.title,
            ),
        )
    return plan


def must_have_mode(definition: AnyDefinition, mode: Mode) -> None:
    if mode not in definition.modes:
        raise Refusal("malformed", t("{game} has no “{mode}” mode.", game=definition.title, mode=mode))


def most_rounds(definition: AnyDefinition, rules: Rules) -> int:
    """Beyond this, asking for another round changes nothing."""
    longest = definition.sitting_rules(rules, MOST_ROUNDS, 0)
    return next(rounds for rounds in range(1, MOST_ROUNDS + 1) if definition.sitting_rules(rules, rounds, 0) == longest)


@cache
def sitting_options(definition: AnyDefinition) -> frozenset[str]:
    """The house rules that a sitting overrides, and that the host is therefore not asked about."""

    def sitting(rounds: int, **changes: object) -> dict[str, object]:
        options: dict[str, object] = definition.sitting_rules(definition.rules(None, changes), rounds, 0).model_dump()
        return options

    lengths = {name for name, value in sitting(1).items() if value != sitting(2)[name]}
    overruled = {
        option.name
        for option in definition.options
        if any(sitting(1, **{option.name: choice.value})[option.name] != choice.value for choice in option.choices)
    }
    return frozenset(lengths | overruled)
