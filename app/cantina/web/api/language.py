"""A player's choice of language."""

from fastapi import APIRouter, Request, Response

from cantina.core.errors import Refusal, clipped
from cantina.core.inputs import Input
from cantina.core.languages import Languages
from cantina.web.language import remember_language
from cantina_engine.core.text import t

router = APIRouter(prefix="/api")


class ChooseLanguage(Input):
    language: str
    """Its tag, such as `es` or `pt-BR`."""


@router.post("/language", status_code=204)
async def choose_language(request: Request, response: Response, choice: ChooseLanguage) -> None:
    languages: Languages = request.app.state.languages
    if (language := languages.by_tag.get(choice.language.lower())) is None:
        raise Refusal("not_found", t("This server does not have the language “{tag}”.", tag=clipped(choice.language)))
    remember_language(request, response, language.tag)
