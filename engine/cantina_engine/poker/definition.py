"""Mexican Poker's box: its name, and its house rules in plain words."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from cantina_engine.core.definition import Choice, GameDefinition, Option, Preset
from cantina_engine.core.game import AnyGame
from cantina_engine.core.text import counted
from cantina_engine.core.values import Mode
from cantina_engine.poker.cards import decks_for
from cantina_engine.poker.contracts import CONTRACTS
from cantina_engine.poker.game import PokerGame
from cantina_engine.poker.options import PokerRules
from cantina_engine.poker.scorekeeping.game import PokerScorepad
from cantina_engine.poker.scoring import PENALTY_POINTS

OPTIONS = (
    Option(
        name="contracts",
        label="Contracts",
        kind="number",
        help="The game ends with this contract. Fewer make a shorter game.",
        least=1,
        most=len(CONTRACTS),
    ),
    Option(
        name="advance",
        label="Who moves on after a deal",
        kind="choice",
        choices=(
            Choice("made", "Whoever was down", "The others try the same contract again."),
            Choice("everyone", "Everyone", "One deal for each contract, so you know how long the game is."),
        ),
    ),
    Option(
        name="deal_size",
        label="Cards dealt",
        kind="choice",
        choices=(
            Choice("by_deal", "By deal", "11 each, then one more every deal, up to 20."),
            Choice("by_contract", "By contract", "11 for contract 1, up to 20 for contract 10."),
        ),
    ),
    Option(
        name="winner",
        label="Who wins",
        kind="choice",
        choices=(
            Choice("points", "Fewest points", "A tie goes to the higher contract."),
            Choice("finisher", "Who lays the last contract", "Points decide between several, or none."),
        ),
    ),
    Option(
        name="aces",
        label="Aces in a run",
        kind="choice",
        choices=(Choice("either", "High or low", "A run never wraps round."), Choice("high", "High only")),
        modes=("play",),
    ),
    Option(
        name="wilds",
        label="Wilds in a new meld",
        kind="choice",
        choices=(
            Choice("any", "Any number", "One card must not be wild."),
            Choice("half", "Half at most", "No more wilds than other cards."),
        ),
        modes=("play",),
    ),
    Option(
        name="min_straight",
        label="Shortest further run",
        kind="choice",
        help="For the runs that you lay once you are down.",
        choices=tuple(Choice(size, f"{size} cards") for size in (5, 4, 3)),
        modes=("play",),
    ),
    Option(
        name="strict",
        label="Strict table",
        kind="switch",
        help=f"Playing out of turn, or before drawing, costs {PENALTY_POINTS} points instead of being refused.",
        modes=("play",),
    ),
)


class PokerDefinition(GameDefinition[PokerRules]):
    name = "poker"
    title = "Mexican Poker"
    subtitle = "Contract rummy, not the stud game"
    shelf_place = 3
    hidden_hands = True
    has_penalties = True
    rules_type = PokerRules
    options = OPTIONS
    presets = (
        Preset("classic", "Classic", "All ten contracts. For four, about 14 deals and 200 turns: an evening.", {}),
        Preset(
            "quick",
            "Quick",
            "Four contracts, and everyone moves on. For four, 4 deals and 40 to 50 turns.",
            {"contracts": 4, "advance": "everyone"},
        ),
    )
    modes: ClassVar[Mapping[Mode, AnyGame]] = {"play": PokerGame(), "score": PokerScorepad()}

    def summary(self, rules: PokerRules, seats: int, mode: Mode) -> Sequence[str]:
        in_app = mode == "play"
        phrases = {
            counted(rules.contracts, "contract"): True,
            "Everyone moves on" if rules.advance == "everyone" else "Move on when down": True,
            f"{decks_for(seats)} decks": True,
            "Cards dealt by contract": rules.deal_size == "by_contract",
            "The finisher wins": rules.winner == "finisher",
            "Aces high": rules.aces == "high" and in_app,
            "Half wilds at most": rules.wilds == "half" and in_app,
            f"Further runs from {rules.min_straight} cards": rules.min_straight != PokerRules().min_straight and in_app,
            "Strict": rules.strict and in_app,
        }
        return [phrase for phrase, holds in phrases.items() if holds]

    def sitting_rules(self, rules: PokerRules, rounds: int, rounds_before: int) -> PokerRules:
        return rules.model_copy(update={"contracts": max(1, min(rounds, len(CONTRACTS))), "advance": "everyone"})


DEFINITION = PokerDefinition()
