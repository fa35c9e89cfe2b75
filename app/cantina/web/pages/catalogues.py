"""The script that gives a page its language's messages."""

from fastapi import APIRouter, HTTPException, Request, Response

from cantina.core.languages import Catalogue, Languages
from cantina.web.rendering import catalogue_path, catalogue_script

router = APIRouter(include_in_schema=False)


@router.get("/static/{version}/catalogue/{contents}/{tag}.js")
async def catalogue(request: Request, tag: str) -> Response:
    languages: Languages = request.app.state.languages
    language = languages.by_tag.get(tag.lower())
    if not isinstance(language, Catalogue):
        raise HTTPException(404)
    keep = "public, max-age=31536000, immutable" if request.url.path == catalogue_path(language) else "no-cache"
    return Response(catalogue_script(language), media_type="text/javascript", headers={"Cache-Control": keep})
