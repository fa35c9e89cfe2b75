"""For whoever runs the server."""

from fastapi import APIRouter, HTTPException, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from cantina.store.health import WriteProbe
from cantina.web.proxies import came_through_tunnel

router = APIRouter()


@router.get("/healthz")
async def healthz(request: Request) -> dict[str, str]:
    """200 while the database takes writes, else 503."""
    probe: WriteProbe = request.app.state.write_probe
    await probe.check()
    return {"status": "ok"}


@router.get("/metrics", response_class=Response)
async def metrics(request: Request) -> Response:
    if came_through_tunnel(request):
        raise HTTPException(404)
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
