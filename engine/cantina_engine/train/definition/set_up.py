"""The questions before a game of Mexican Train."""

from cantina_engine.core.set_up import Answer, Length, Question
from cantina_engine.core.text import plural, t
from cantina_engine.train.options import TrainRules
from cantina_engine.train.tiles import hand_size

DOUBLES = {
    "free": t("Doubles need no cover"),
    "cover": t("Doubles must be covered"),
    "strict": t("Doubles covered at once"),
}
FIRST_TURNS = {"one": t("Open with one tile"), "chain": t("Open with a chain")}

_SHORTER_GAMES = (4, 7)
_TILES_A_MINUTE = 6
"""Of those dealt: ten minutes a round for four."""


def questions(rules: TrainRules) -> list[Question]:
    covered, chain = rules.doubles != "free", rules.first_turn == "chain"
    return [
        Question(
            name="doubles",
            text=t("Must a double be covered?"),
            yes=Answer(t("Yes"), t("Before any other play"), {"doubles": "strict"}, covered),
            no=Answer(t("No"), t("Play goes on anywhere"), {"doubles": "free"}, not covered),
            phrase=DOUBLES[rules.doubles],
        ),
        Question(
            name="chain",
            text=t("Whole train on the first turn?"),
            yes=Answer(t("Yes"), t("Lay all that you can"), {"first_turn": "chain"}, chain),
            no=Answer(t("No"), t("One tile, like any turn"), {"first_turn": "one"}, not chain),
            phrase=FIRST_TURNS[rules.first_turn],
        ),
    ]


def lengths(rules: TrainRules) -> list[Length]:
    every = rules.top_engine + 1
    shorter = (count for count in _SHORTER_GAMES if count < every)
    return [
        *(Length(plural("{count} round", "{count} rounds", count), {"rounds": count}) for count in shorter),
        Length(plural("Just {count} round", "All {count} rounds", every), {"rounds": None}),
    ]


def minutes(rules: TrainRules, seats: int) -> float:
    return rules.round_count * seats * hand_size(rules.set, seats, rules.hand_size) / _TILES_A_MINUTE
