"""Saying no: every error that a person or a program can cause ends as a `Refusal`."""

from typing import Any, Literal

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from cantina.core.languages import localised
from cantina_engine.core.text import Language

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
    return Refusal("unavailable", "The server cannot save right now. Try again in a moment.")


def malformed(error: ValidationError) -> Refusal:
    return malformed_field(error.errors(include_url=False)[0])


def malformed_field(fault: ErrorDetails) -> Refusal:
    field = next((clipped(part) for part in reversed(fault["loc"]) if isinstance(part, str)), None)
    context = fault.get("ctx", {})
    match fault["type"]:
        case "value_error":
            message = context["error"].args[0]
        case "missing":
            message = f"“{field}” is missing."
        case "extra_forbidden":
            message = f"There is no such thing as “{field}” here."
        case "union_tag_invalid":
            message = f"“{clipped(context['tag'])}” is not a known type. Use one of {context['expected_tags']}."
        case "union_tag_not_found":
            message = "“type” is missing."
        case _:
            message = f"“{field}”: {fault['msg']}." if field else f"{fault['msg']}."
    return Refusal("malformed", message)


def clipped(text: str) -> str:
    """Somebody's input, short enough to quote back."""
    return text if len(text) <= _MOST_QUOTED else text[:_MOST_QUOTED] + "…"
