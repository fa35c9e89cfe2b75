import pytest
from pydantic import ValidationError

from tests.engine.train.tables import ANA, GAME, LUIS, MEXICAN, Table, spoken, tiles


@pytest.fixture
def table():
    trains = {ANA: "12-5", LUIS: "12-9", MEXICAN: "12-8"}
    return Table("5-5 8-8 5-2 9-1 3-0", "9-4 4-4 4-0 7-6", trains=trains, yard="1-0")


def why_not(table, seat, tile, **more):
    answer = GAME.answer(table.view(seat), {"type": "why_not", "tile": tile, **more}, False)
    return answer.playable, spoken(answer.says)


def test_why_not_names_the_cause(table):
    assert why_not(table, ANA, [2, 5]) == (True, "5–2 can be played.")
    assert why_not(table, ANA, [9, 1]) == (False, "Luis’s train has no marker.")
    assert why_not(table, ANA, [3, 0]) == (False, "3–0 fits no train that is open to you: you need a 5 or an 8.")
    assert why_not(table, ANA, [5, 2], train=2) == (False, "5–2 does not fit the Mexican train, which needs an 8.")
    assert why_not(table, LUIS, [9, 4]) == (False, "It is Ana’s turn.")
    table.play("5-5")
    assert why_not(table, ANA, [8, 8]) == (False, "The tile after a double cannot be another double.")


def test_the_coach_lays_out_my_longest_chain_while_i_wait(table):
    answer = GAME.answer(table.view(LUIS), {"type": "plan"}, True)
    assert (answer.tiles, answer.says) == (
        tiles("9-4 4-4 4-0"),
        "Your longest chain has 3 tiles, with 1 tile to spare.",
    )


@pytest.mark.parametrize(
    ("viewer", "question", "why"),
    [
        (ANA, {"type": "plan"}, "The coach is off in this room."),
        (None, {"type": "plan"}, "Only a player has tiles to ask about."),
        (ANA, {"type": "why_not", "tile": [9, 4]}, "9–4 is not in your hand."),
        (ANA, {"type": "why_not", "tile": [5, 2], "train": 3}, "There is no train 3."),
    ],
)
def test_questions_that_get_no_answer(table, viewer, question, why):
    assert table.refusal(GAME.answer, table.view(viewer), question, False) == why


def test_an_unreadable_question(table):
    with pytest.raises(ValidationError):
        GAME.answer(table.view(ANA), {"type": "why_not"}, True)
