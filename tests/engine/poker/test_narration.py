"""The log as the mover, a meld's owner and an onlooker read it."""

import pytest

from cantina_engine.core.table_commands import FinishTurn
from cantina_engine.core.text import fill
from cantina_engine.poker.melds import make
from cantina_engine.poker.options import CLASSIC
from tests.engine.poker.tables import GAME, add, change, table


def readings(match, events):
    (first, *_) = GAME.visible_events(match.state, events)(None)
    return [fill(first.you.get(str(seat), first.says), ["Ana", "Luis", "Sam"]) for seat in range(3)]


@pytest.mark.parametrize(
    ("owner", "card", "expected"),
    [
        (0, "8S", ["You added an 8♠ to your set.", *["Ana added an 8♠ to their own set."] * 2]),
        (
            1,
            "JK",
            [
                "You added a joker to Luis’s set. It stands for an 8.",
                "Ana added a joker to your set. It stands for an 8.",
                "Ana added a joker to Luis’s set. It stands for an 8.",
            ],
        ),
    ],
)
def test_an_added_card_names_its_meld_for_each_reader(owner, card, expected):
    match = table("8S JK KD", down=True)
    change(match, melds=(make("set", ["8H", "8C", "8D"], None, owner, CLASSIC),))
    assert readings(match, match.act(0, add(0, card))) == expected


def test_a_turn_that_the_host_has_finished_says_so_before_its_moves():
    match = table()
    assert readings(match, match.order(FinishTurn(timed_out=False)))[:2] == [
        "The host had the app finish your turn.",
        "The host had the app finish Ana’s turn.",
    ]
