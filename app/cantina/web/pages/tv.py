"""The pages for a television: the one where its remote types a code, and a room's."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from cantina.store import codes
from cantina.web.dependencies import RoomState
from cantina.web.language import in_hosts_language
from cantina.web.rendering import render

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/tv")
async def code_page(request: Request) -> HTMLResponse:
    return render(request, "tv-code.html", letters=codes.LETTERS, length=codes.LENGTH)


@router.get("/r/{room}/tv")
async def room_tv(request: Request, room: str, state: RoomState) -> Response:
    onwards = in_hosts_language(request, state.setup.language)
    return onwards or render(request, "tv.html", room_id=room, definition=state.setup.definition)
