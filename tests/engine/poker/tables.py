"""Positions set by hand."""

from dataclasses import replace

import pytest

from cantina_engine import IllegalMove, Match, SeededChance
from cantina_engine.poker import BOX

GAME = BOX.modes["play"]
STOCK = {"type": "draw", "from": "stock"}
TAKE = {"type": "draw", "from": "discard"}


def table(hand=None, *, contract=1, drawn=True, down=False, seats=4, **rules):
    """A first deal with seat 0 to move, holding `hand`. The others hold a king and a 3: 25 points."""
    match = Match(GAME, BOX.rules(None, rules), seats, SeededChance(0))
    change(match, to_move=0, first=0)
    if hand is not None:
        cards = tuple(hand.split())
        change(
            match,
            hands=(cards, *[("KS", "3D")] * (seats - 1)),
            drawn=cards[-1] if drawn else None,
            down=(down, *[False] * (seats - 1)),
            book=replace(match.state.book, contracts=(contract, *[1] * (seats - 1))),
        )
    return match


def change(match, **fields):
    match.state = replace(match.state, **fields)


def meld(kind, cards, low=None):
    return {"kind": kind, "cards": cards.split()} | ({"low": low} if low else {})


def lay(*melds):
    return {"type": "lay", "melds": list(melds)}


def add(index, card, end=None):
    return {"type": "add", "meld": index, "card": card} | ({"end": end} if end else {})


def discard(card):
    return {"type": "discard", "card": card}


def pass_turn(match, draw=STOCK):
    """The seat to move draws, and discards what it drew."""
    seat = match.state.to_move
    match.act(seat, draw)
    return match.act(seat, discard(match.state.drawn))


def go_out(match, seat=0, down=(0,), others="KS 3D"):
    """Ends the deal with `seat` going out, and the seats in `down` down."""
    seats, playing = range(len(match.state.hands)), match.state.playing
    hands = tuple(("4C",) if each == seat else tuple(others.split()) if each in playing else () for each in seats)
    change(match, hands=hands, to_move=seat, drawn="4C", down=tuple(each in down for each in seats))
    return match.act(seat, discard("4C"))


def refusal(match, action, seat=0):
    with pytest.raises(IllegalMove) as refused:
        match.act(seat, action)
    return str(refused.value)
