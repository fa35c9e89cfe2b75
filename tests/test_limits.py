"""The hosting page's table has every limit of the server, with the number that the code has."""

import importlib
import re

import pytest

from cantina.core.settings import Settings
from cantina_engine.core.values import MAX_AMOUNT
from cantina_engine.mexico import options as mexico
from cantina_engine.poker.penalties import MOST_PENALTIES_IN_A_GAME
from tests.serving import ROOT

APP = ROOT / "app"
TABLE = (ROOT / "docs" / "hosting.md").read_text("utf-8").partition("\n## Limits\n")[2]

# A constant, and the words of its row. A rate has `most` and `minutes`, and a size also has `kib` and `millions`.
ROWS = {
    "MOST_BODY_BYTES": "a request's body | {kib} KiB",
    "MOST_FRAME_BYTES": "a socket's message | {kib} KiB",
    "MOST_PHOTO_BYTES": "a photo of dominoes | {millions} MB",
    "MOST_PHOTO_PIXELS": "MB and {millions} million pixels",
    "MOST_UPLOAD_SECONDS": "and reading it | {most} seconds to send",
    "MOST_CPU_SECONDS": "and {most} seconds of CPU",
    "MOST_PHOTOS_WAITING": "wait to be read | {most} photos",
    "MOST_PHOTO_BYTES_HELD": "photos, or {millions} MB",
    "PHOTOS": "photos from one address | {most} a minute",
    "MOST_NESTING": "nesting in JSON | {most} deep",
    "MOST_NAME": "a name | {most} characters",
    "MOST_TITLE": "a title, reason or note | {most} characters",
    "MOST_ID": "a command's id | {most} characters",
    "MOST_COLUMNS": "columns in a pasted roster | {most} |",
    "MOST_GAMES_COUNTED": "games that a room's picture card counts | the latest {most}",
    "MOST_CALL_INVITATION": "a video call's link is taken | {most} characters",
    "MOST_PLANNED_MOVES": "moves in a player's plan | {most} |",
    "MOST_PEOPLE": "people who pass through one room | {most} |",
    "MOST_MEMBERS": "members of a club | {most},",
    "MOST_UNFINISHED": "unfinished games and nights of a club | {most} |",
    "MOST_ENTRIES": "entries of a game that is recorded whole | {most} |",
    "MOST_VIEWERS": "read-only link | {most} |",
    "MOST_IMPORT_BYTES": "books to import | {millions} MB",
    "MOST_UNPACKED_BYTES": "once unpacked | {millions} MB",
    "MOST_IMPORT_ROWS": "a sheet of books | {most} rows",
    "MOST_IMPORT_COLUMNS": "rows, {most} columns",
    "MOST_IMPORT_CELLS": "columns and {most} cells",
    "MOST_RESTORED_BYTES": "export to restore | {millions} MB",
    "IMPORTS": "previews from one address | {most} in {minutes} minutes",
    "RESTORES": "restored clubs from one address | {most} in {minutes} minutes",
    "MOST_PAY_LINK": "payment link | {most} characters",
    "MOST_DAYS_AHEAD": "next night is | {most} days",
    "MOST_GUESTS": "guests at a night | {most} |",
    "MOST_SITTINGS": "sittings in a night | {most} |",
    "MOST_ROUNDS": "rounds in a sitting | {most} |",
    "MOST_POINTS": "a total that a night's host enters or corrects | {most} points",
    "MOST_MINUTES": "a night's break, or minutes added at once | {most} minutes",
    "MOST_PRIZES": "prizes at a night | {most} |",
    "MOST_WISHES": "seating wishes of a night or a club | {most} |",
    "MOST_WIFI_NAME": "a Wi-Fi network's name | {most} characters",
    "MOST_WIFI_PASSWORD": "its password | {most} characters",
    "MOST_DEVICES": "devices of one person | {most} |",
    "MOST_SUBSCRIPTIONS": "push subscriptions of one device | {most} |",
    "SUBSCRIBINGS": "push subscriptions from one address | {most} in {minutes} minutes",
    "MOST_NUDGES": "nudges send for one turn | {most} in",
    "MOST_KNOCKS": "knocks that wait for an answer | {most} |",
    "MOST_TABLES": "{most} rooms,",
    "MOST_CLUBS_LISTED": "{most} clubs and",
    "MOST_LISTED": "and {most} nights",
    "MOST_FOLLOWED": "live on a club's page | {most} |",
    "MOST_EXACT": "in the fewest payments | {most} |",
    "MOST_CONNECTIONS": "sockets to one room, club or night | {most} |",
    "MOST_FROM_ONE_DEVICE": "sockets to it from one device | {most} |",
    "MOST_SOCKETS_FROM_ONE_ADDRESS": "sockets from one address | {most} |",
    "MESSAGES_A_SECOND": "messages on one socket | {most} a second",
    "MESSAGES_IN_A_BURST": "after a burst of {most} |",
    "MOST_UNSENT": "unread frames for one socket | {most} |",
    "MOST_UNANSWERED": "unanswered hints and questions on one socket | {most} |",
    "MOST_WAITING": "commands that wait for one room, club or night | {most} |",
    "OPENINGS": "nights from one address | {most} in {minutes} minutes",
    "WRONG_CODES": "wrong codes from one address | {most} in {minutes} minutes",
    "POSTS": "POSTs from one address | {most} a minute",
    "READINGS": "recaps from one address | {most} a minute",
}
# These bound a batch, a page or a search, and turn nobody away.
INTERNAL = re.compile(r"cantina\.store\..*|cantina\.pips\.marks\..*|.*\.(MOST_ROWS|MOST_SHOWN_WHOLE)")
DEFINED = re.compile(r"^((?:MOST|MESSAGES)_\w+(?= =)|[A-Z_]+(?= = (?:limits\.)?Rate\())", re.MULTILINE)

LIMITS = sorted(
    path
    for file in APP.rglob("*.py")
    for name in DEFINED.findall(file.read_text("utf-8"))
    if not INTERNAL.fullmatch(path := ".".join([*file.relative_to(APP).with_suffix("").parts, name]))
)


@pytest.mark.parametrize("path", LIMITS)
def test_a_limit_has_its_row(path):
    module, _, name = path.rpartition(".")
    assert name in ROWS, "Give it a row in docs/hosting.md, and the row's words here."
    limit = getattr(importlib.import_module(module), name)
    most, seconds = getattr(limit, "most", limit), getattr(limit, "seconds", 0)
    row = ROWS[name].format(most=f"{most:,}", minutes=seconds // 60, kib=most // 1024, millions=most // 10**6)
    assert row in TABLE
    assert seconds == 60 or "a minute" not in row


def test_no_row_has_lost_its_limit():
    assert ROWS.keys() == {path.rpartition(".")[2] for path in LIMITS}


def test_the_limits_of_the_engine_and_the_settings_have_their_rows():
    assert f"an amount | {MAX_AMOUNT:,} minor units" in TABLE
    assert f"{mexico.SEATS[-1]} for Mexico" in TABLE
    assert f"{mexico.MOST_LIVES} lives and {mexico.MOST_ROUNDS:,} rounds" in TABLE
    assert f"penalties in a game of Mexican Poker on screen | {MOST_PENALTIES_IN_A_GAME} |" in TABLE
    assert f"sockets in all | {Settings.model_fields['max_sockets'].default:,}," in TABLE
