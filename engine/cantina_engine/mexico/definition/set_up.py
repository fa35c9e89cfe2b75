"""The questions before a game of Mexico. No answer changes the stake: they cut it into more lives, or fewer."""

from collections.abc import Mapping
from typing import Any

from cantina_engine.core.game import IllegalMove
from cantina_engine.core.set_up import Answer, Length, Question
from cantina_engine.core.text import money, plural, t
from cantina_engine.core.values import MAX_AMOUNT
from cantina_engine.mexico.options import MOST_LIVES, MexicoRules

MEXEN = {"ties": "subround", "mexico_raises": "double", "free_31": True, "hold": True, "hundreds": True}
MEXEN_LIVES = 12

_PLAIN = MexicoRules().model_dump(include=set(MEXEN))
_PLAIN_LIVES = MexicoRules().lives
_LIVES = (3, _PLAIN_LIVES, MEXEN_LIVES)
_MINUTES_A_TURN = 0.2
_LIVES_LOST_A_ROUND = {"off": 1, "add": 1.3, "double": 1.4}


def lives_in(stake: int, wanted: int) -> int:
    """The nearest number of lives that divides the stake exactly.

    >>> lives_in(3000, 12), lives_in(1000, 12), lives_in(7, 6)
    (12, 10, 7)
    """
    exact = (lives for lives in range(MOST_LIVES, 0, -1) if stake % lives == 0)
    return min(exact, key=lambda lives: abs(lives - wanted))


def adjusted(rules: MexicoRules, changes: Mapping[str, Any]) -> MexicoRules:
    """`changes` may name `lives`. The price of a life follows from those and the stake."""
    wanted = {**rules.model_dump(), **changes}
    stake, lives = wanted["stake"], wanted.pop("lives", rules.lives)
    if not 1 <= stake <= MAX_AMOUNT:
        raise IllegalMove(t("The stake must be from {least} to {most}.", least=money(1), most=money(MAX_AMOUNT)))
    return MexicoRules.model_validate({**wanted, "increment": stake // lives_in(stake, lives)})


def questions(rules: MexicoRules) -> list[Question]:
    table = rules.model_dump(include=set(MEXEN))
    mexen, plain = table == MEXEN, table == _PLAIN
    return [
        Question(
            name="mexen",
            text=t("Do you play Mexen, the Dutch way?"),
            yes=Answer(t("Yes"), t("A 21 doubles the loss"), {**MEXEN, "lives": MEXEN_LIVES}, mexen),
            no=Answer(t("No"), t("The lowest pays one life"), {**_PLAIN, "lives": _PLAIN_LIVES}, plain),
            phrase=t("Mexen rules") if mexen else t("No Mexen rules") if plain else t("Some Mexen rules"),
        )
    ]


def lengths(rules: MexicoRules) -> list[Length]:
    return [
        Length(
            plural("{count} life at {price}", "{count} lives at {price}", lives, price=money(rules.stake // lives)),
            {"lives": lives},
        )
        for lives in dict.fromkeys(lives_in(rules.stake, wanted) for wanted in _LIVES)
    ]


def minutes(rules: MexicoRules, seats: int) -> float:
    """The winner keeps about two lives."""
    rounds = max(rules.lives * seats - 2, seats - 1) / _LIVES_LOST_A_ROUND[rules.mexico_raises]
    return min(rounds, rules.rounds or rounds) * seats * _MINUTES_A_TURN
