"""Opening a night, and the host's plan for it."""

from dataclasses import replace
from functools import cache

from cantina.core.errors import Refusal
from cantina.nights import events as e
from cantina.nights.actions import MOST_ROUNDS, Choices
from cantina.nights.decision import Draft
from cantina.nights.model import Club, Plan
from cantina_engine.core.definition import AnyBox
from cantina_engine.core.text import counted
from cantina_engine.core.values import Mode, Rules

_PLAIN_CHOICES = {"title", "currency", "rounds", "sittings", "table_size", "mode", "reseat"}


def open_night(draft: Draft, usual: Plan, choices: Choices, club: Club | None) -> None:
    draft.tell(e.Opened(_chosen(usual, choices, club), club))


def configure(draft: Draft, choices: Choices) -> None:
    draft.must_be_host("change the plan")
    night = draft.night
    plan = _chosen(night.plan, choices, night.club)
    if night.sittings and plan.currency != night.plan.currency:
        raise Refusal("illegal", f"This night has started in {night.plan.currency}.")
    draft.tell(e.Planned(plan))
    if night.seating and plan.mode != night.plan.mode:
        draft.tell(e.Arranged(tuple(replace(table, mode=plan.mode) for table in night.seating)))


def _chosen(old: Plan, choices: Choices, club: Club | None) -> Plan:
    box = old.box
    changes = choices.rules if choices.preset is not None else {**old.rules, **(choices.rules or {})}
    asked = {name: value for name, value in (changes or {}).items() if name not in sitting_options(box)}
    rules = box.rules(choices.preset, asked)
    plain = choices.model_dump(include=_PLAIN_CHOICES, exclude_none=True)
    plan = replace(old, rules=rules.model_dump(mode="json"), **plain)
    must_have_mode(box, plan.mode)
    if club and plan.currency != old.currency:
        raise Refusal("illegal", f"This club plays in {old.currency}.")
    if plan.rounds > (most := most_rounds(box, rules)):
        raise Refusal("illegal", f"Under these rules a sitting of {box.title} has {counted(most, 'round')} at most.")
    return plan


def must_have_mode(box: AnyBox, mode: Mode) -> None:
    if mode not in box.modes:
        raise Refusal("malformed", f"{box.title} has no “{mode}” mode.")


def most_rounds(box: AnyBox, rules: Rules) -> int:
    """Beyond this, asking for another round changes nothing."""
    longest = box.sitting_rules(rules, MOST_ROUNDS, 0)
    return next(rounds for rounds in range(1, MOST_ROUNDS + 1) if box.sitting_rules(rules, rounds, 0) == longest)


@cache
def sitting_options(box: AnyBox) -> frozenset[str]:
    """The house rules that a sitting overrides, and that the host is therefore not asked about."""

    def sitting(rounds: int, **changes: object) -> dict[str, object]:
        options: dict[str, object] = box.sitting_rules(box.rules(None, changes), rounds, 0).model_dump()
        return options

    lengths = {name for name, value in sitting(1).items() if value != sitting(2)[name]}
    overruled = {
        option.name
        for option in box.options
        if any(sitting(1, **{option.name: choice.value})[option.name] != choice.value for choice in option.choices)
    }
    return frozenset(lengths | overruled)
