"""Bots, which decide from a view alone."""

from cantina_engine.core.chance import Chance
from cantina_engine.core.text import joined, t
from cantina_engine.core.values import Advice, Level
from cantina_engine.mexico.actions import ROLL, STAND, MexicoAction, Roll
from cantina_engine.mexico.bots.coach import best, choices, odds_of, think_ahead
from cantina_engine.mexico.bots.comparisons import advised
from cantina_engine.mexico.dice import RANK, is_double
from cantina_engine.mexico.rules import dice_to_roll
from cantina_engine.mexico.view import MexicoView, Odds

_GOOD_LEAD = 61
_HARD_TO_BEAT = 65


def advise(view: MexicoView, level: Level, chance: Chance) -> Advice:
    if level == "expert" and view.roll is None:
        think_ahead(view)
    odds = odds_of(view) if level == "expert" else None
    action, why = _by_the_odds(view, odds) if odds else by_tradition(view)
    if view.real_dice and isinstance(action, Roll):
        dice = tuple(chance.die() for _ in range(dice_to_roll(view.round, action.keep)))
        action = Roll(dice=dice, keep=action.keep)
    return Advice(action, why)


def by_tradition(view: MexicoView) -> tuple[MexicoAction, str]:
    """The advice that is handed down in pubs."""
    if view.roll is None:
        return ROLL, t("Roll one die: the highest leads.") if view.round == 0 else t("Every turn starts with a roll.")
    if view.can_stand:
        if view.safe:
            return STAND, t(
                "Stand: {roll} beats {lowest}, and you need only not be lowest.",
                roll=view.called(view.roll),
                lowest=view.called(view.to_beat),
            )
        if is_double(view.roll) and view.to_move != view.order[-1]:
            return STAND, t("Stand: a double is hard to better.")
        if view.to_beat is None and RANK[view.roll] >= RANK[_GOOD_LEAD]:
            return STAND, t(
                "Stand: {roll} is good, and stopping early denies the others their re-rolls.",
                roll=view.called(view.roll),
            )
    if view.keepable and view.to_beat and RANK[view.to_beat] >= RANK[_HARD_TO_BEAT]:
        return Roll(keep=view.keepable), t("Keep the {face} and try for a double or a Mexico.", face=view.keepable)
    if not view.can_stand:
        return ROLL, t("Roll again: a 31 is free.")
    if view.to_beat:
        return ROLL, t(
            "Roll again: {roll} does not beat {lowest}.", roll=view.called(view.roll), lowest=view.called(view.to_beat)
        )
    return ROLL, t("Roll again: {roll} is a weak lead.", roll=view.called(view.roll))


def _by_the_odds(view: MexicoView, odds: Odds) -> tuple[MexicoAction, str]:
    if view.safe:
        return by_tradition(view)
    open_choices = choices(view, odds)
    chosen = best(open_choices)
    runner_up = best([choice for choice in open_choices if choice is not chosen])
    why = advised(chosen, runner_up, view.keepable)
    return chosen.action, why if odds.exact else joined([why, t("These chances are estimated.")])
