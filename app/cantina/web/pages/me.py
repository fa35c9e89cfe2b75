"""The page of a person's link and devices, and the service worker's part for notices."""

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, HTMLResponse

from cantina.core.paths import STATIC
from cantina.web.rendering import render

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/me")
async def me(request: Request) -> HTMLResponse:
    return render(request, "me.html")


@router.get("/push-worker.js")
async def push_worker() -> FileResponse:
    """At one address for good, which the service worker imports and browsers check for changes."""
    script = STATIC / "js" / "push-worker.js"
    return FileResponse(script, media_type="text/javascript", headers={"Cache-Control": "no-cache"})
