"""The log as the mover, a train's owner and an onlooker read it."""

import pytest

from cantina_engine.core.table_commands import FinishTurn
from cantina_engine.core.text import fill
from tests.engine.train.tables import ANA, GAME, LUIS, MEXICAN, NAMES, SAM, Table


def readings(table, events):
    (first, *_) = GAME.visible_events(table.state, events)(None)
    return [fill(first.you.get(str(seat), first.says), NAMES) for seat in (ANA, LUIS, SAM)]


@pytest.mark.parametrize(
    ("train", "markers", "mine", "luiss", "sams"),
    [
        (MEXICAN, (), "the Mexican train", "the Mexican train", "the Mexican train"),
        (LUIS, (LUIS,), "Luis’s train", "your train", "Luis’s train"),
        (ANA, (), "your train", "their own train", "their own train"),
        (ANA, (ANA,), "your train, and took the marker off", *["their own train, and took the marker off"] * 2),
    ],
)
def test_a_play_names_its_train_for_each_reader(train, markers, mine, luiss, sams):
    table = Table("12-5 1-1", "4-4", "3-3", markers=markers, yard="2-2")
    assert readings(table, table.play("12-5", train)) == [
        f"You played 12–5 on {mine}.",
        f"Ana played 12–5 on {luiss}.",
        f"Ana played 12–5 on {sams}.",
    ]


def test_a_turn_that_the_app_finishes_says_why():
    table = Table("12-5 1-1", "12-4 4-4", "3-3", yard="2-2")
    assert readings(table, table.order(FinishTurn(timed_out=True)))[:2] == [
        "Time ran out, so the app finished your turn.",
        "Time ran out, so the app finished Ana’s turn.",
    ]
    assert readings(table, table.order(FinishTurn(timed_out=False)))[:2] == [
        "The host had the app finish Luis’s turn.",
        "The host had the app finish your turn.",
    ]


def test_the_answer_about_a_tile_calls_the_askers_train_theirs():
    table = Table("5-1 12-1", "4-4")
    answer = GAME.answer(table.view(ANA), {"type": "why_not", "tile": [5, 1], "train": ANA}, False)
    assert answer.says == "5–1 does not fit your train, which needs a 12."
