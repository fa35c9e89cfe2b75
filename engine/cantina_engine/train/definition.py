"""Mexican Train's box: its house rules in plain words, and its presets."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from cantina_engine.core.definition import Choice, GameDefinition, Option, Preset
from cantina_engine.core.game import AnyGame
from cantina_engine.core.text import counted
from cantina_engine.core.values import Mode
from cantina_engine.train.game import TrainGame
from cantina_engine.train.options import LARGEST_HAND, TrainRules
from cantina_engine.train.scorekeeping.game import TrainScorepad
from cantina_engine.train.tiles import HAND_SIZES, full_set, hand_size, head_counts, named

OPTIONS = (
    Option(
        name="set",
        label="Set of dominoes",
        kind="choice",
        choices=tuple(
            Choice(highest, f"Double-{highest}", f"{len(full_set(highest))} tiles, for up to {max(sizes)} players.")
            for highest, sizes in HAND_SIZES.items()
        ),
    ),
    Option(
        name="rounds",
        label="Rounds",
        kind="number",
        help="Each round’s engine is one lower than the last.",
        least=1,
        most=max(HAND_SIZES) + 1,
        unset="Down to 0–0",
    ),
    Option(
        name="first_engine",
        label="First engine",
        kind="number",
        help="The double that the first round starts from.",
        least=0,
        most=max(HAND_SIZES),
        unset="The highest double",
    ),
    Option(
        name="hand_size",
        label="Tiles each",
        kind="number",
        help="Any number that leaves a boneyard.",
        least=1,
        most=LARGEST_HAND,
        unset="By the number of players",
    ),
    Option(
        name="doubles",
        label="After a double",
        kind="choice",
        choices=(
            Choice("free", "Play on anywhere", "Its player lays a second tile, and nobody has to cover the double."),
            Choice("cover", "Someone must cover it", "The second tile may go anywhere; then the double comes first."),
            Choice("strict", "Cover it at once", "Nothing else is played until it is covered, even the second tile."),
        ),
        modes=("play",),
    ),
    Option(
        name="first_turn",
        label="First turn",
        kind="choice",
        choices=(
            Choice("one", "One tile", "Like every other turn."),
            Choice("chain", "A whole chain", "As many tiles as you like, on your own train."),
        ),
        modes=("play",),
    ),
    Option(
        name="own_train_first",
        label="Start your own train first",
        kind="switch",
        help="No playing elsewhere until your train has a tile, except to cover a double.",
        modes=("play",),
    ),
    Option(
        name="out_on_double",
        label="Go out on a double",
        kind="switch",
        help="When this is off, a last double needs its second tile, so its player draws.",
        modes=("play",),
    ),
    Option(
        name="double_blank",
        label="0–0 left in hand",
        kind="choice",
        choices=(Choice(0, "No points"), Choice(25, "25 points"), Choice(50, "50 points")),
    ),
)

_COMMON = {"doubles": "strict", "first_turn": "chain", "double_blank": 50}

PRESETS = (
    Preset("classic", "Classic", "One tile a turn, and nobody has to cover a double.", {}),
    Preset("common", "Common", "Open with a whole chain, cover every double, and 0–0 costs 50.", _COMMON),
    Preset("quick", "Quick", "The common rules, over four rounds.", {**_COMMON, "rounds": 4}),
)


class TrainDefinition(GameDefinition[TrainRules]):
    name = "train"
    title = "Mexican Train"
    subtitle = "Dominoes"
    shelf_place = 2
    hidden_hands = True
    options = OPTIONS
    presets = PRESETS
    modes: ClassVar[Mapping[Mode, AnyGame]] = {"play": TrainGame(), "score": TrainScorepad()}
    rules_type = TrainRules

    def summary(self, rules: TrainRules, seats: int, mode: Mode) -> Sequence[str]:
        top = rules.top_engine
        phrases = [f"Double-{rules.set}", f"{counted(rules.round_count, 'round')} from {named((top, top))}"]
        if rules.hand_size or seats in head_counts(rules.set, None):
            phrases.append(f"{counted(hand_size(rules.set, seats, rules.hand_size), 'tile')} each")
        if mode == "play":
            departures = {
                "Doubles must be covered": rules.doubles == "cover",
                "Doubles covered at once": rules.doubles == "strict",
                "Open with a chain": rules.first_turn == "chain",
                "Own train first": rules.own_train_first,
                "No going out on a double": not rules.out_on_double,
            }
            phrases += [phrase for phrase, applies in departures.items() if applies]
        if rules.double_blank:
            phrases.append(f"0–0 costs {rules.double_blank}")
        return phrases

    def sitting_rules(self, rules: TrainRules, rounds: int, rounds_before: int) -> TrainRules:
        """The engines carry on down from the last sitting, but start high enough for every round to have one."""
        engines = rules.top_engine + 1
        rounds = min(rounds, rules.set + 1)
        first = max(rules.top_engine - rounds_before % engines, rounds - 1)
        return TrainRules.model_validate({**rules.model_dump(), "first_engine": first, "rounds": rounds})


DEFINITION = TrainDefinition()
