"""For whoever runs the server."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from cantina.store.log import server_key
from cantina.web.dependencies import TheHub

router = APIRouter()


@router.get("/healthz")
async def healthz(hub: TheHub) -> dict[str, str]:
    """200 while the database answers, else 503."""
    await hub.database.read(server_key)
    return {"status": "ok"}


@router.get("/metrics", response_class=Response)
async def metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
