"""A member's own payment link. The server stores it and never opens it."""

from typing import Annotated

from pydantic import AfterValidator, HttpUrl, ValidationError

from cantina.core.inputs import UNSEEN
from cantina_engine.core.text import t

MOST_PAY_LINK = 300


def _secure_link(typed: str) -> str:
    """
    >>> _secure_link(" paypal.me/dave ")
    'https://paypal.me/dave'
    """
    typed = typed.translate(UNSEEN).strip()
    try:
        url = HttpUrl(typed if ":" in typed.partition("/")[0] else f"https://{typed}")
    except ValidationError:
        url = None
    # A name before the host makes one site look like another.
    if url is None or url.scheme != "https" or "." not in (url.host or "") or url.username or url.password:
        raise ValueError(t("A payment link must be a web address that starts with https://."))
    if len(typed.split()) > 1:
        raise ValueError(t("Paste the link alone, with no words around it."))
    if len(str(url)) > MOST_PAY_LINK:
        raise ValueError(t("A payment link can have {most} characters at most.", most=MOST_PAY_LINK))
    return str(url)


PayLink = Annotated[str, AfterValidator(_secure_link)]
