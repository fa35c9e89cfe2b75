"""Pages to print."""

import segno

from cantina.web.rendering import templates


def printed_qr(link: str) -> str:
    """As a data URL, in black on the bare paper."""
    return segno.make(link, error="q", micro=False).svg_data_uri(border=2, omitsize=True)


templates.globals.update(printed_qr=printed_qr)
