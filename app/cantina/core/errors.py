"""Saying no: every error that a person or a program can cause ends as a `Refusal`."""

from typing import Any, Literal

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from cantina.core.languages import localised
from cantina_engine import definitions
from cantina_engine.core.text import Language, number, t

Code = Literal[
    "malformed",
    "ambiguous",
    "forbidden",
    "not_found",
    "illegal",
    "stale",
    "overtaken",
    "conflict",
    "too_large",
    "rate_limited",
    "unavailable",
]

_MOST_QUOTED = 60

_LABELS = {
    "amount": t("Amount"),
    "points": t("Points"),
    "totals": t("Points"),
    "rounds": t("Number of rounds"),
    "sittings": t("Number of sittings"),
    "table_size": t("Most at a table"),
    "names": t("Names"),
    "members": t("Names"),
    "players": t("Names"),
}
"""What screens call the numbers and lists that people type, house rules aside. Only a program gets others wrong."""


class Refusal(Exception):
    """Nothing changed. `message` is a sentence that names the cause; `details` join it in the answer."""

    def __init__(self, code: Code, message: str, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details

    def to_json(self, language: Language) -> dict[str, Any]:
        # A lone surrogate, echoed from bad input, could not be sent.
        message = language.write(self.message).encode("utf-8", "replace").decode()
        return {"code": self.code, "message": message, **localised(self.details, language)}


def unavailable() -> Refusal:
    return Refusal("unavailable", t("The server cannot save right now. Try again in a moment."))


def malformed(error: ValidationError) -> Refusal:
    fault = error.errors(include_url=False)[0]
    games = (game for game in definitions().values() if game.rules_type.__name__ == error.title)
    for option in (option for game in games for option in game.options):
        if fault["loc"][:1] == (option.name,) and (
            message := _for_a_person(fault, option.label, option.kind == "money")
        ):
            return Refusal("malformed", message, field=option.name)
    return malformed_field(fault)


def malformed_field(fault: ErrorDetails) -> Refusal:
    fields = [part for part in fault["loc"] if isinstance(part, str)]
    for field in fields:
        if field in _LABELS and (message := _for_a_person(fault, _LABELS[field], field == "amount")):
            return Refusal("malformed", message, field=field)
    return Refusal("malformed", _for_a_program(fault, clipped(fields[-1]) if fields else None))


def _for_a_person(fault: ErrorDetails, label: str, is_money: bool) -> str | None:
    """`None` for a fault that no screen can make. Money's limits are in minor units, so they are not quoted."""
    limits = fault.get("ctx", {})
    match fault["type"]:
        case "greater_than" | "greater_than_equal" if is_money:
            return t("“{label}” must be more than zero.", label=label)
        case "less_than_equal" if is_money:
            return t("“{label}” is over the largest amount there is.", label=label)
        case "greater_than_equal":
            return t("“{label}” must be at least {least}.", label=label, least=number(limits["ge"]))
        case "less_than_equal":
            return t("“{label}” can be {most} at most.", label=label, most=number(limits["le"]))
        case "int_type" | "int_from_float" | "int_parsing_size" if not isinstance(fault["input"], str):
            return t("“{label}” must be a whole number.", label=label)
        case "too_short":
            return t("“{label}” cannot be empty.", label=label)
        case "too_long":
            most, count = limits["max_length"], limits["actual_length"]
            return t("“{label}” can hold {most} at most, and this has {count}.", label=label, most=most, count=count)
    return None


def _for_a_program(fault: ErrorDetails, field: str | None) -> str:
    context = fault.get("ctx", {})
    match fault["type"]:
        case "value_error":
            message: str = context["error"].args[0]
            return message
        case "missing":
            return t("“{field}” is missing.", field=field)
        case "extra_forbidden":
            return t("There is no such thing as “{field}” here.", field=field)
        case "union_tag_invalid":
            tag, known = clipped(context["tag"]), context["expected_tags"]
            return t("“{tag}” is not a known type. Use one of {known}.", tag=tag, known=known)
        case "union_tag_not_found":
            return t("“{field}” is missing.", field=context["discriminator"].strip("'"))
    return f"“{field}”: {fault['msg']}." if field else f"{fault['msg']}."


def clipped(text: str) -> str:
    """Somebody's input, short enough to quote back."""
    return text if len(text) <= _MOST_QUOTED else text[:_MOST_QUOTED] + "…"
