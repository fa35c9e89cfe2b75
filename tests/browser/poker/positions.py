"""Rooms with chosen cards. A started room's log is copied under a new id, with another deal in it."""

import secrets
import sqlite3
from contextlib import closing

import orjson

from cantina_engine.poker import events, melds
from cantina_engine.poker.cards import decks_for
from cantina_engine.poker.options import CLASSIC
from cantina_engine.poker.scoring import Mark
from tests.serving import PATIENCE, Table

NAMES = [
    "Marta",
    "Ana",
    "Luis",
    "Guadalupe",
    "Priya",
    "Tom",
    "Inés",
    "Sam",
    "Maximiliano de la Cruz",
    "Bo",
    "Wen",
    "Olu",
]
FULL_HAND = "4H 5H 6H 2C 8H 9H 10H JK QH JS JD 8S 8C 8D AD KC 10S 9C 6S 5D 3H 7C 7D KS AS 4D"
"""Twenty dealt, and three buys of two."""
STOCK = {"type": "draw", "from": "stock"}
PICKED = "[aria-pressed=true]"
TIPS = ["contract", "lay", "discard", "add", "out", "wild", "buy"]
FIFTEEN_MELDS = (
    "9S 10S JK QS KS | 3D 4D 5D 2S 7D 8D | 10H JH QH 2D AH | QC QD QS JK | 4C 5C 2H 7C 8C JK 10C | 7S 7D 7H | "
    "AS 2C 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS | KH KD KC | 3H 3C 3S 3D 3H | 5H 6C 7D 8S 9H | 10D 10C 10H | "
    "AC AD 2H | 6D 6H 6C 6S | 9D 9C 9H | JC JH JD"
)


def _meld(cards, owner):
    for kind in melds.KINDS:
        if not melds.fault(kind, cards, len(cards), None, CLASSIC):
            return melds.make(kind, cards, None, owner, CLASSIC)
    raise ValueError(f"{cards} make no meld")


def _events(hand, seats, contract, laid, down, drawn, first, deal):
    contracts = (contract, *(10 - seat % 10 for seat in range(1, seats)))
    hands = [hand.split(), *(["KS", "3D", "4S"] for _ in range(1, seats))]
    owners = [seat for seat in range(seats - 1) if seat or down]
    table = [_meld(cards.split(), owners[at % len(owners)]) for at, cards in enumerate(laid.split("|")) if laid]
    for meld in table:
        hands[meld.owner] += meld.cards
    for number in range(1, deal + 1):
        yield events.Dealt(deal=number, first=first, decks=decks_for(seats), hands=hands, upcard="4S")
        if number < deal:
            marks = [Mark(contract=number, down=seat > 0, points=15 * seat) for seat in range(seats)]
            yield events.DealEnded(deal=number, ending="stock", went_out=None, marks=marks, contracts=contracts)
    for meld in table:
        yield events.Laid(seat=meld.owner, melds=(meld,), contract=contracts[meld.owner])
    if drawn:
        yield events.Drew(seat=first, source="stock", card=drawn)


def position(server, hand, *, seats=4, contract=1, laid="", down=False, drawn=None, first=0, shared=False, **body):
    """Seat 0, the host, holds `hand` and then draws `drawn`. `laid` is the table's melds, with bars between.

    Beyond contract 1 it is the second deal. With `shared`, the host's phone plays every seat.
    """
    room, tokens = server.open_room("poker", NAMES[: 1 if shared else seats], **body)
    host = server.connect(room, tokens[0])
    for name in NAMES[len(tokens) : seats]:
        host.room("add_seat", name=name)
    host.room("start")
    host.close()
    staged = list(_events(hand, seats, contract, laid, down, drawn, first, deal=1 + (contract > 1)))
    copy = secrets.token_hex(len(room))[: len(room)]
    with closing(sqlite3.connect(server.file, timeout=PATIENCE)) as database, database:
        opened = "SELECT ?, kind, opened_at FROM streams WHERE id = ?"
        database.execute(f"INSERT INTO streams (id, kind, opened_at) {opened}", (copy, room))
        columns = "seq, at, actor, command, format, events"
        for *entry, text in database.execute(f"SELECT {columns} FROM entries WHERE stream = ?", (room,)).fetchall():
            told = [each | {"events": staged} if each["type"] == "played" else each for each in orjson.loads(text)]
            row = (copy, *entry, orjson.dumps(told).decode())
            database.execute(f"INSERT INTO entries (stream, {columns}) VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    return Table(server.connect(copy, token) for token in tokens).sync()


def sit(phone, table, seat=0, before=lambda player: None, seen=TIPS, **options):
    """That seat's phone, at the table. It has `seen` these tips, and is given to `before` ahead of its first page."""
    player = phone(server=table[0].server, token=table[seat].token, **options)
    player.context.add_init_script(f"localStorage['cantina:tips:poker'] ??= JSON.stringify({list(seen)})")
    before(player)
    player.open(f"/r/{table.room}")
    if table.frame["view"]["last_round"]:
        player.tap("Ready for deal")
    return player


def view_when(table, check):
    return table[0].until(lambda frame: check(frame["view"]))["view"]


def card(player, name):
    return player.page.locator(f'.held[data-card="{name}"]')


def pick(player, cards):
    """Taps a copy of each that is neither selected nor set aside."""
    for name in cards.split():
        card(player, name).and_(player.page.locator("[aria-pressed=false]:not(.aside)")).first.tap()


def keep(player, cards, slot):
    pick(player, cards)
    player.tap(f"Slot {slot},")


def arrange(player, how):
    player.tap("Arrange")
    player.tap(how)


def lay_down(player):
    player.tap("Lay down")
    player.tap("Lay it down")


def shown(player, which=""):
    """The cards in hand, in their order on screen."""
    player.page.locator(".held").first.wait_for()
    return player.page.locator(f".held{which}").evaluate_all("cards => cards.map(card => card.dataset.card)")


def meld(player, index):
    return player.page.locator(f'[data-meld="{index}"]')


def mount(viewer, frame):
    """Puts a read-only table on the page, alone, as a replay does."""
    viewer.page.evaluate(
        """async (frame) => {
            const sheet = document.querySelector("link[href*='/css/base.css']").href;
            const load = (path) => import(new URL(`../js/shared/${path}`, sheet));
            const { loadTable } = await load("game-table.js");
            const { TableContext } = await load("table-context.js");
            const table = await loadTable("poker", "table");
            document.querySelector(".screen").replaceChildren(table);
            table.show(new TableContext("room", frame));
        }""",
        frame,
    )
