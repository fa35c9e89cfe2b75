"""Pages from templates."""

import hashlib
from collections.abc import Callable
from functools import cache
from typing import Any

import orjson
import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import HTMLResponse

from cantina.core import network
from cantina.core.languages import Catalogue, Languages
from cantina.core.money import show_amount
from cantina.core.paths import TEMPLATES
from cantina.web.assets import preload, script, static, static_version
from cantina.web.identity import renew
from cantina.web.language import COOKIE, language_of, remember_language
from cantina.web.region import paper_size
from cantina_engine import definitions
from cantina_engine.core.text import Language, Text, joined, listed, number, plural, t, tc


def printed_qr(link: str) -> str:
    """As a data URL, in black on the bare paper."""
    return segno.make(link, error="q", micro=False).svg_data_uri(omitsize=True)


@cache
def templates_in(language: Language) -> Environment:
    """Whatever `Text` a template prints comes out in this language."""

    def write(value: object) -> object:
        return language.write(value) if isinstance(value, Text) else value

    def marked_up(make: Callable[..., Text]) -> Callable[..., Markup]:
        """The message may hold tags. Its parameters are still escaped, unless they are markup themselves."""
        return lambda *keys, **params: Markup(
            language.write(make(*keys, **{name: escape(write(value)) for name, value in params.items()}))
        )

    templates = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=write,
    )
    templates.globals.update(static=static, definitions=definitions(), show_amount=show_amount, printed_qr=printed_qr)
    templates.globals.update(language=language, catalogue=catalogue_path(language), paper_size=paper_size)
    templates.globals.update(script=script, preload=preload, reach=network.reach)
    templates.globals.update(t=t, tc=tc, plural=plural, listed=listed, joined=joined, number=number)
    templates.globals.update(rich=marked_up(t), richPlural=marked_up(plural))
    return templates


@cache
def catalogue_script(language: Catalogue) -> bytes:
    return b"globalThis.catalogue=" + orjson.dumps(language.for_browsers)


def catalogue_path(language: Language) -> str | None:
    """Its name changes with its contents, so that browsers can keep it for good. English needs none."""
    if not isinstance(language, Catalogue):
        return None
    return static(f"catalogue/{hashlib.sha256(catalogue_script(language)).hexdigest()[:10]}/{language.tag}.js")


def warm_up(languages: Languages) -> None:
    """Do at the start what every page needs once, so that the first visitor does not wait for it."""
    static_version()
    for language in languages.by_tag.values():
        for name in "base.html", "parts.html", *(f"games/{game}/art.html" for game in definitions()):
            templates_in(language).get_template(name)


def render(request: Request, template: str, **context: Any) -> HTMLResponse:
    languages: Languages = request.app.state.languages
    context |= {"request": request, "language_names": languages.names}
    page = HTMLResponse(templates_in(language_of(request)).get_template(template).render(context))
    if chosen := languages.by_tag.get(request.cookies.get(COOKIE, "").lower()):
        remember_language(request, page, chosen.tag)
    renew(request, page)
    return page
