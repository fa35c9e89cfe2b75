"""Mexican Poker's definition: its name, and its house rules in plain words."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from cantina_engine.core.definition import Choice, GameDefinition, Option, Preset
from cantina_engine.core.game import AnyGame
from cantina_engine.core.text import plural, t
from cantina_engine.core.values import Mode
from cantina_engine.poker.cards import decks_for
from cantina_engine.poker.contracts import CONTRACTS
from cantina_engine.poker.definition import set_up
from cantina_engine.poker.game import PokerGame
from cantina_engine.poker.options import PokerRules
from cantina_engine.poker.penalties import PENALTY_POINTS
from cantina_engine.poker.scorekeeping.game import PokerScorepad

OPTIONS = (
    Option(
        name="contracts",
        label=t("Contracts"),
        kind="number",
        help=t("The game ends with this contract. Fewer make a shorter game."),
        least=1,
        most=len(CONTRACTS),
    ),
    Option(
        name="advance",
        label=t("Who moves on after a deal"),
        kind="choice",
        choices=(
            Choice("made", t("Whoever was down"), t("The others try the same contract again.")),
            Choice("everyone", t("Everyone"), t("One deal for each contract, so you know how long the game is.")),
        ),
    ),
    Option(
        name="buys",
        label=t("Buying (“May I?”)"),
        kind="choice",
        help=t("Out of turn you may ask for a discard. It comes with a card from the stock."),
        choices=tuple(Choice(buys, set_up.buys_phrase(buys)) for buys in range(4)),
    ),
    Option(
        name="must_lay",
        label=t("A contract must be laid"),
        kind="switch",
        help=t("Once you have drawn and hold your contract, you lay it down before you discard."),
    ),
    Option(
        name="deal_size",
        label=t("Cards dealt"),
        kind="choice",
        choices=(
            Choice("by_deal", t("By deal"), t("11 each, then one more every deal, up to 20.")),
            Choice("by_contract", t("By contract"), t("11 for contract 1, up to 20 for contract 10.")),
        ),
    ),
    Option(
        name="winner",
        label=t("Who wins"),
        kind="choice",
        choices=(
            Choice("points", t("Fewest points"), t("A tie goes to the higher contract.")),
            Choice("finisher", t("Who lays the last contract"), t("Points decide between several, or none.")),
        ),
    ),
    Option(
        name="aces",
        label=t("Aces in a run"),
        kind="choice",
        choices=(Choice("either", t("High or low"), t("A run never wraps round.")), Choice("high", t("High only"))),
        modes=("play",),
    ),
    Option(
        name="wilds",
        label=t("Wilds in a new meld"),
        kind="choice",
        choices=(
            Choice("any", t("Any number"), t("One card must not be wild.")),
            Choice("half", t("Half at most"), t("No more wilds than other cards.")),
        ),
        modes=("play",),
    ),
    Option(
        name="min_straight",
        label=t("Shortest further run"),
        kind="choice",
        help=t("For the runs that you lay once you are down."),
        choices=tuple(Choice(size, plural("{count} card", "{count} cards", size)) for size in (5, 4, 3)),
        modes=("play",),
    ),
    Option(
        name="strict",
        label=t("Strict table"),
        kind="switch",
        help=t(
            "Playing out of turn, or before drawing, costs {points} points instead of being refused.",
            points=PENALTY_POINTS,
        ),
        modes=("play",),
    ),
)


class PokerDefinition(GameDefinition[PokerRules]):
    name = "poker"
    title = t("Mexican Poker")
    subtitle = t("Contract rummy, not the stud game")
    shelf_place = 3
    hidden_hands = True
    has_penalties = True
    rules_type = PokerRules
    questions = staticmethod(set_up.questions)
    lengths = staticmethod(set_up.lengths)
    minutes = staticmethod(set_up.minutes)
    short_game: ClassVar[Mapping[str, Any]] = {"contracts": 4}
    usual_changes: ClassVar[Mapping[str, Any]] = {"must_lay": True}
    options = OPTIONS
    presets = (
        Preset(
            "classic",
            t("All ten contracts"),
            t("Move on when down. For four, about 14 deals and 200 turns: an evening."),
            {},
        ),
        Preset(
            "quick",
            t("Four deals"),
            t("Four contracts, and everyone moves on. For four, 4 deals and 40 to 50 turns."),
            {"contracts": 4, "advance": "everyone"},
        ),
        Preset(
            "may_i",
            t("Ten deals, with buying"),
            t("Three buys a deal, everyone moves on, and a meld is at most half wild."),
            {"buys": 3, "advance": "everyone", "wilds": "half"},
        ),
    )
    modes: ClassVar[Mapping[Mode, AnyGame]] = {"play": PokerGame(), "score": PokerScorepad()}

    def summary(self, rules: PokerRules, seats: int, mode: Mode) -> Sequence[str]:
        in_app = mode == "play"
        further_runs = plural("Further runs from {count} card", "Further runs from {count} cards", rules.min_straight)
        phrases = [
            (plural("{count} contract", "{count} contracts", rules.contracts), True),
            (set_up.ADVANCES[rules.advance], True),
            (set_up.buys_phrase(rules.buys), rules.buys > 0),
            (t("A contract must be laid"), rules.must_lay),
            (plural("{count} deck", "{count} decks", decks_for(seats)), True),
            (t("Cards dealt by contract"), rules.deal_size == "by_contract"),
            (t("The finisher wins"), rules.winner == "finisher"),
            (t("Aces high"), rules.aces == "high" and in_app),
            (t("Half wilds at most"), rules.wilds == "half" and in_app),
            (further_runs, rules.min_straight != PokerRules().min_straight and in_app),
            (t("Strict"), rules.strict and in_app),
        ]
        return [phrase for phrase, holds in phrases if holds]

    def sitting_rules(self, rules: PokerRules, rounds: int, rounds_before: int) -> PokerRules:
        return rules.model_copy(update={"contracts": max(1, min(rounds, len(CONTRACTS))), "advance": "everyone"})


DEFINITION = PokerDefinition()
