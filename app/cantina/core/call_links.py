"""The link of a video call, as a host types it or pastes it from an invitation."""

import re
from typing import Annotated

from pydantic import AfterValidator, HttpUrl, ValidationError

from cantina.core.inputs import UNSEEN
from cantina_engine.core.text import t

MOST_CALL_INVITATION = 4000

_IN_TEXT = re.compile(r"https?://[^\s<>\"“”]+", re.IGNORECASE)


def read_call_link(text: str) -> str:
    """
    >>> read_call_link(" meet.google.com/abc-defg-hij ")
    'https://meet.google.com/abc-defg-hij'
    >>> read_call_link("Join us at <https://zoom.us/j/123?pwd=a.1>. Meeting ID: 123")
    'https://zoom.us/j/123?pwd=a.1'
    """
    if len(text) > MOST_CALL_INVITATION:
        raise ValueError(t("That is too long for a call’s link. Paste the link alone."))
    text = text.translate(UNSEEN).strip()
    found = _IN_TEXT.search(text)
    not_a_link = ValueError(t("That is not a call’s link. It should look like https://meet.example.org/family."))
    try:
        url = HttpUrl(found.group().rstrip(".,;!)") if found else f"https://{text}")
    except ValidationError:
        raise not_a_link from None
    # A name before an @ would let a link pose as another site's.
    if "." not in (url.host or "") or url.username or url.password:
        raise not_a_link
    return str(url)


CallLink = Annotated[str, AfterValidator(read_call_link)]
