"""Turns whatever went wrong into `{"code", "message"}`, or into a page where a person is looking."""

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from cantina.core import metrics
from cantina.core.errors import Code, Refusal, malformed_field, unavailable
from cantina.store.database import Unavailable
from cantina.web.language import language_of
from cantina.web.rendering import render
from cantina_engine.core.text import t

_STATUS: dict[Code, int] = {
    "malformed": 422,
    "ambiguous": 422,
    "illegal": 422,
    "forbidden": 403,
    "not_found": 404,
    "stale": 409,
    "overtaken": 409,
    "conflict": 409,
    "too_large": 413,
    "rate_limited": 429,
    "unavailable": 503,
}


def as_json(request: Request, refusal: Refusal, status: int | None = None) -> Response:
    metrics.REFUSALS.labels(refusal.code).inc()
    wait = refusal.details.get("retry_after")
    headers = {"Retry-After": str(wait)} if wait else None
    return JSONResponse(refusal.to_json(language_of(request)), status or _STATUS[refusal.code], headers)


def answer_errors(app: FastAPI) -> None:
    for kind in Refusal, Unavailable, RequestValidationError, HTTPException:
        app.add_exception_handler(kind, _answer)
    app.add_exception_handler(Exception, _apologise)


async def _answer(request: Request, error: Exception) -> Response:
    status = None
    match error:
        case Refusal():
            refusal = error
        case RequestValidationError():
            refusal = _invalid(request, error)
        case HTTPException(status_code=404):
            refusal = Refusal("not_found", t("There is nothing at this address. Check the link."))
        case HTTPException():
            refusal, status = Refusal("malformed", f"{error.detail}."), error.status_code
        case _:
            assert isinstance(error, Unavailable)
            request.app.state.hub.runtime.report_outage(error)
            refusal = unavailable()
    if not _wants_page(request):
        return as_json(request, refusal, status)
    return _page(request, status or _STATUS[refusal.code], refusal.message)


async def _apologise(request: Request, _: Exception) -> Response:
    """For a bug. Starlette then raises it again, so that it is logged."""
    message = t("Something went wrong on the server. Its log says what.")
    return (
        _page(request, 500, message)
        if _wants_page(request)
        else PlainTextResponse(language_of(request).write(message), 500)
    )


def _wants_page(request: Request) -> bool:
    return not request.url.path.startswith("/api/") and "text/html" in request.headers.get("accept", "")


def _page(request: Request, status: int, message: str) -> Response:
    page = render(request, "error.html", status=status, message=message)
    page.status_code = status
    return page


def _invalid(request: Request, error: RequestValidationError) -> Refusal:
    fault = error.errors()[0]
    if tuple(fault["loc"]) == ("body",) and fault["type"] != "value_error":
        return Refusal("malformed", t("Send a JSON object, with the header Content-Type: application/json."))
    return malformed_field(fault)
