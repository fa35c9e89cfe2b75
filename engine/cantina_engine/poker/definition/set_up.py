"""The questions before a game of Mexican Poker."""

from cantina_engine.core.set_up import Answer, Length, Question
from cantina_engine.core.text import Text, plural, t
from cantina_engine.poker.contracts import CONTRACTS
from cantina_engine.poker.options import PokerRules

ADVANCES = {"made": t("Move on when down"), "everyone": t("Everyone moves on")}

_SHORTER_GAMES = (4, 7)
_MINUTES_TO_DEAL = 2
_MINUTES_FOR_EACH_PLAYER = 1.75
"""In a deal: three or four turns of half a minute."""
_RETRIES = 0.045
"""Times the square of the contracts, since the later ones are missed more often: ten take about 14 deals."""


def buys_phrase(buys: int) -> Text:
    return plural("{count} buy a deal", "{count} buys a deal", buys) if buys else t("No buying")


def questions(rules: PokerRules) -> list[Question]:
    everyone = rules.advance == "everyone"
    return [
        Question(
            name="buying",
            text=t("May you buy a discard?"),
            yes=Answer(t("Yes"), t("Ask “May I?” out of turn"), {"buys": 3}, rules.buys > 0),
            no=Answer(t("No"), t("Only the next player may"), {"buys": 0}, not rules.buys),
            phrase=buys_phrase(rules.buys),
        ),
        Question(
            name="advance",
            text=t("Does everyone move on?"),
            yes=Answer(t("Yes"), t("One deal for each contract"), {"advance": "everyone"}, everyone),
            no=Answer(t("No"), t("A missed one is retried"), {"advance": "made"}, not everyone),
            phrase=ADVANCES[rules.advance],
        ),
    ]


def lengths(rules: PokerRules) -> list[Length]:
    every = len(CONTRACTS)
    return [
        *(Length(plural("{count} contract", "{count} contracts", n), {"contracts": n}) for n in _SHORTER_GAMES),
        Length(plural("Just {count} contract", "All {count} contracts", every), {"contracts": every}),
    ]


def minutes(rules: PokerRules, seats: int) -> float:
    deals = rules.contracts + _RETRIES * rules.contracts**2 * (rules.advance == "made")
    return deals * (_MINUTES_TO_DEAL + _MINUTES_FOR_EACH_PLAYER * seats)
