"""Mexico's house rules in plain words."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from cantina_engine.core.definition import Choice, GameDefinition, Option, Preset
from cantina_engine.core.game import AnyGame
from cantina_engine.core.text import money, plural, t
from cantina_engine.core.values import MAX_AMOUNT, Mode
from cantina_engine.mexico.definition import set_up
from cantina_engine.mexico.game import MexicoGame
from cantina_engine.mexico.options import MOST_LIVES, MOST_ROUNDS, MexicoRules
from cantina_engine.mexico.scorekeeping.game import MexicoTab

_OPTIONS = (
    Option(
        name="stake",
        label=t("Stake"),
        kind="money",
        help=t("What each player brings: a whole number of lives, up to {most}.", most=MOST_LIVES),
        least=1,
        most=MAX_AMOUNT,
    ),
    Option(
        name="increment",
        label=t("A life costs"),
        kind="money",
        help=t("What the loser of a round pays into the pot."),
        least=1,
        most=MAX_AMOUNT,
    ),
    Option(
        name="ties",
        label=t("A tie for lowest"),
        kind="choice",
        choices=(
            Choice("rolloff", t("Roll-off"), t("Those tied roll once more each, and the lowest pays.")),
            Choice(
                "subround", t("A round of their own"), t("Those tied play a whole round, led by the earliest roller.")
            ),
            Choice("all_pay", t("All pay"), t("Each of them pays, unless that would put everyone out.")),
        ),
        modes=("play",),
    ),
    Option(
        name="mexico_raises",
        label=t("Each Mexico in a round"),
        kind="choice",
        choices=(
            Choice("off", t("Changes nothing"), t("The loser always pays one life.")),
            Choice("double", t("Doubles the loss"), t("Two Mexicos cost the loser four lives.")),
            Choice("add", t("Adds a life to the loss"), t("Two Mexicos cost the loser three lives.")),
        ),
    ),
    Option(
        name="free_31",
        label=t("A 31 is free"),
        kind="switch",
        help=t("It is rolled again, and does not count as a roll."),
        modes=("play",),
    ),
    Option(
        name="hold",
        label=t("Keep a 1 or a 2"),
        kind="switch",
        help=t("When rolling again you may keep a die showing 1 or 2, but not the same die twice running."),
        modes=("play",),
    ),
    Option(
        name="hundreds",
        label=t("Doubles as hundreds"),
        kind="switch",
        help=t("They are called 100 to 600, in place of 11 to 66. The order is the same."),
    ),
    Option(
        name="real_dice",
        label=t("Real dice"),
        kind="switch",
        help=t("Roll your own dice and type in each roll."),
        modes=("play",),
    ),
    Option(
        name="rounds",
        label=t("Stop after round"),
        kind="number",
        help=t("The pot is then shared in proportion to the money left."),
        least=1,
        most=MOST_ROUNDS,
        unset=t("Play until one is left"),
    ),
)

_PRESETS = (
    Preset("classic", t("Lowest pays a life"), t("Six lives each. The lowest roll pays one, and ties roll off."), {}),
    Preset(
        "mexen",
        t("Mexen: a 21 doubles it"),
        t("The Dutch way: twelve lives, a Mexico doubles the loss, a 31 is free, and a 1 or 2 may be kept."),
        {"stake": set_up.MEXEN_LIVES * MexicoRules().increment, **set_up.MEXEN},
    ),
)

_TIES = {"rolloff": t("Ties roll off"), "subround": t("Ties play a round of their own"), "all_pay": t("Ties all pay")}
_RAISES = {"off": "", "double": t("A Mexico doubles the loss"), "add": t("A Mexico adds a life to the loss")}


class MexicoDefinition(GameDefinition[MexicoRules]):
    name = "mexico"
    title = t("Mexico")
    subtitle = t("Pub dice")
    shelf_place = 1
    for_money = True
    options = _OPTIONS
    presets = _PRESETS
    modes: ClassVar[Mapping[Mode, AnyGame]] = {"play": MexicoGame(), "score": MexicoTab()}
    rules_type = MexicoRules
    adjusted = staticmethod(set_up.adjusted)
    questions = staticmethod(set_up.questions)
    lengths = staticmethod(set_up.lengths)
    minutes = staticmethod(set_up.minutes)

    def rules(self, preset: str | None = None, changes: Mapping[str, Any] | None = None) -> MexicoRules:
        if preset == "mexen" and changes and isinstance(changes.get("increment"), int) and changes["increment"] > 0:
            changes = {"stake": set_up.MEXEN_LIVES * changes["increment"], **changes}
        return super().rules(preset, changes)

    def summary(self, rules: MexicoRules, seats: int, mode: Mode) -> Sequence[str]:
        in_app = mode == "play"
        phrases = (
            t("{stake} each", stake=money(rules.stake)),
            plural("{count} life at {price}", "{count} lives at {price}", rules.lives, price=money(rules.increment)),
            in_app and _TIES[rules.ties],
            _RAISES[rules.mexico_raises],
            in_app and rules.free_31 and t("A 31 is free"),
            in_app and rules.hold and t("A 1 or 2 may be kept"),
            rules.hundreds and t("Doubles as hundreds"),
            in_app and rules.real_dice and t("Real dice"),
            rules.rounds and plural("At most {count} round", "At most {count} rounds", rules.rounds),
        )
        return [phrase for phrase in phrases if phrase]

    def sitting_rules(self, rules: MexicoRules, rounds: int, rounds_before: int) -> MexicoRules:
        return MexicoRules.model_validate({**rules.model_dump(), "rounds": rounds})


DEFINITION = MexicoDefinition()
