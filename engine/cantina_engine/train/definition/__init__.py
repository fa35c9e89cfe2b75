"""Mexican Train's definition: its house rules in plain words, and its presets."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from cantina_engine.core.definition import Choice, GameDefinition, Option, Preset
from cantina_engine.core.game import AnyGame
from cantina_engine.core.text import plural, t, tc
from cantina_engine.core.values import Mode
from cantina_engine.train.definition import set_up
from cantina_engine.train.game import TrainGame
from cantina_engine.train.options import LARGEST_HAND, TrainRules
from cantina_engine.train.scorekeeping.game import TrainScorepad
from cantina_engine.train.tiles import HAND_SIZES, full_set, hand_size, head_counts, named

OPTIONS = (
    Option(
        name="set",
        label=t("Set of dominoes"),
        kind="choice",
        choices=tuple(
            Choice(
                highest,
                t("Double-{highest}", highest=highest),
                t("{tiles} tiles, for up to {players} players.", tiles=len(full_set(highest)), players=max(sizes)),
            )
            for highest, sizes in HAND_SIZES.items()
        ),
    ),
    Option(
        name="rounds",
        label=t("Rounds"),
        kind="number",
        help=t("Each round’s engine is one lower than the last."),
        least=1,
        most=max(HAND_SIZES) + 1,
        unset=t("Down to 0–0"),
    ),
    Option(
        name="first_engine",
        label=t("First engine"),
        kind="number",
        help=t("The double that the first round starts from."),
        least=0,
        most=max(HAND_SIZES),
        unset=t("The highest double"),
    ),
    Option(
        name="hand_size",
        label=t("Tiles each"),
        kind="number",
        help=t("Any number that leaves a boneyard."),
        least=1,
        most=LARGEST_HAND,
        unset=t("By the number of players"),
    ),
    Option(
        name="doubles",
        label=t("After a double"),
        kind="choice",
        choices=(
            Choice(
                "free", t("Play on anywhere"), t("Its player lays a second tile, and nobody has to cover the double.")
            ),
            Choice(
                "cover", t("Someone must cover it"), t("The second tile may go anywhere; then the double comes first.")
            ),
            Choice(
                "strict", t("Cover it at once"), t("Nothing else is played until it is covered, even the second tile.")
            ),
        ),
        modes=("play",),
    ),
    Option(
        name="more_doubles",
        label=t("A double may follow a double"),
        kind="switch",
        help=t("Each one earns another tile. It does not apply where a double is covered at once."),
        modes=("play",),
    ),
    Option(
        name="engine",
        label=t("The engine"),
        kind="choice",
        choices=(
            Choice(
                "set_aside", tc("the engine, before the deal", "Set aside"), t("It goes in the middle before the deal.")
            ),
            Choice("dealt", t("Dealt"), t("Whoever holds it starts. If nobody does, players draw in turn for it.")),
        ),
    ),
    Option(
        name="first_turn",
        label=t("First turn"),
        kind="choice",
        choices=(
            Choice("one", t("One tile"), t("Like every other turn.")),
            Choice("chain", t("A whole chain"), t("As many tiles as you like, on your own train.")),
        ),
        modes=("play",),
    ),
    Option(
        name="own_train_first",
        label=t("Start your own train first"),
        kind="switch",
        help=t("No playing elsewhere until your train has a tile, except to cover a double."),
        modes=("play",),
    ),
    Option(
        name="out_on_double",
        label=t("Go out on a double"),
        kind="switch",
        help=t("When this is off, a last double needs its second tile, so its player draws."),
        modes=("play",),
    ),
    Option(
        name="double_blank",
        label=t("0–0 left in hand"),
        kind="choice",
        choices=(
            Choice(0, t("No points")),
            *(Choice(points, plural("{count} point", "{count} points", points)) for points in (25, 50)),
        ),
    ),
    Option(
        name="leaver_scores_hand",
        label=t("A leaver scores their hand"),
        kind="switch",
        help=t("Whoever leaves during a round scores the pips that they held, if that is more than its highest score."),
        modes=("play",),
    ),
)

_COMMON = {"doubles": "strict", "first_turn": "chain", "double_blank": 50}

PRESETS = (
    Preset("classic", t("One tile a turn"), t("One tile a turn, and nobody has to cover a double."), {}),
    Preset(
        "common",
        t("Chains, doubles covered"),
        t("Open with a whole chain, cover every double, and 0–0 costs 50."),
        _COMMON,
    ),
    Preset(
        "quick",
        t("Chains, four rounds"),
        t("Open with a whole chain, cover every double, and stop after four rounds."),
        {**_COMMON, "rounds": 4},
    ),
)


class TrainDefinition(GameDefinition[TrainRules]):
    name = "train"
    title = t("Mexican Train")
    subtitle = t("Dominoes")
    shelf_place = 2
    hidden_hands = True
    short_game: ClassVar[Mapping[str, Any]] = {"rounds": 4}
    usual_changes: ClassVar[Mapping[str, Any]] = {"leaver_scores_hand": True}
    options = OPTIONS
    presets = PRESETS
    modes: ClassVar[Mapping[Mode, AnyGame]] = {"play": TrainGame(), "score": TrainScorepad()}
    rules_type = TrainRules
    questions = staticmethod(set_up.questions)
    lengths = staticmethod(set_up.lengths)
    minutes = staticmethod(set_up.minutes)

    def summary(self, rules: TrainRules, seats: int, mode: Mode) -> Sequence[str]:
        top = rules.top_engine
        phrases = [
            t("Double-{highest}", highest=rules.set),
            plural(
                "{count} round from {engine}",
                "{count} rounds from {engine}",
                rules.round_count,
                engine=named((top, top)),
            ),
        ]
        if rules.hand_size or seats in head_counts(rules.set, None):
            phrases.append(
                plural("{count} tile each", "{count} tiles each", hand_size(rules.set, seats, rules.hand_size))
            )
        if rules.engine == "dealt":
            phrases.append(t("The engine is dealt"))
        if mode == "play":
            departures = [
                (set_up.DOUBLES[rules.doubles], rules.doubles != "free"),
                (t("A double may follow a double"), rules.more_doubles and rules.doubles != "strict"),
                (set_up.FIRST_TURNS["chain"], rules.first_turn == "chain"),
                (t("Own train first"), rules.own_train_first),
                (t("No going out on a double"), not rules.out_on_double),
            ]
            phrases += [phrase for phrase, applies in departures if applies]
        if rules.double_blank:
            phrases.append(t("0–0 costs {points}", points=rules.double_blank))
        return phrases

    def sitting_rules(self, rules: TrainRules, rounds: int, rounds_before: int) -> TrainRules:
        """The engines carry on down from the last sitting, but start high enough for every round to have one."""
        engines = rules.top_engine + 1
        rounds = min(rounds, rules.set + 1)
        first = max(rules.top_engine - rounds_before % engines, rounds - 1)
        return TrainRules.model_validate({**rules.model_dump(), "first_engine": first, "rounds": rounds})


DEFINITION = TrainDefinition()
