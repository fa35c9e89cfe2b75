"""Reads the odds for the player to move, from their view."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from cantina_engine.core.text import Text, percent, t
from cantina_engine.mexico.actions import ROLL, STAND, MexicoAction, Move, Roll
from cantina_engine.mexico.bots.odds import MOST_REPLAYED, Contest, odds_grid
from cantina_engine.mexico.bots.turns import Risks, better, rolling
from cantina_engine.mexico.dice import MEXICO, RANK
from cantina_engine.mexico.view import MexicoView, Odds


@dataclass(frozen=True)
class Choice:
    action: MexicoAction
    risk: float
    move: Move


def coached(view: MexicoView) -> MexicoView:
    if view.opening:
        # One more table for each opening die, so that no single view has to solve them all.
        rolled = sum(face is not None for face in view.opening)
        odds_grid(Contest(view.house), min(rolled + 2, len(view.order)))
    odds = odds_of(view)
    return replace(view, odds=odds, best_move=best(choices(view, odds)).move) if odds else view


def think_ahead(view: MexicoView) -> None:
    """A large table is slow to solve, so a bot does a third on its opening die, and a third on its first roll."""
    players = len(view.order)
    odds_grid(Contest(view.house), max(1, players * (3 if view.opening else 4) // 5))


def odds_of(view: MexicoView) -> Odds | None:
    """The odds for the player to move, if they have a choice."""
    if view.roll is None or not (view.can_stand or view.keepable):
        return None
    contest = Contest(view.house)
    if view.phase == "rolloff":
        contest = contest.roll_off()
    elif view.house.ties == "all_pay" and max(view.lives) == 1:
        contest = replace(contest, last_lives=True)

    risks = _risks(view, contest)
    stand = None
    if view.can_stand:
        stand = 0.0 if view.safe else risks[view.rolls_used - 1][RANK[view.roll]]
    by_kept = rolling(view.house, risks)[view.rolls_used]
    keep = by_kept[view.keepable] if view.keepable else None
    return Odds(stand=stand, roll=by_kept[0], keep=keep, exact=contest.is_exact(len(view.order)))


def _risks(view: MexicoView, contest: Contest) -> Risks:
    if view.to_beat is None:
        return odds_grid(contest, len(view.order)).leading()
    tied = view.rolls.count(view.to_beat)
    waiting = len(view.order) - view.order.index(view.to_move)
    if tied + waiting < len(view.order):
        contest = replace(contest, last_lives=False)  # somebody is safe, so a tie cannot put everyone out
    replay_in_sight = view.to_beat == MEXICO and waiting <= MOST_REPLAYED
    return odds_grid(contest, tied + waiting, replay_in_sight).following(view.rolls_allowed, RANK[view.to_beat], tied)


def choices(view: MexicoView, odds: Odds) -> list[Choice]:
    """What is open, in the order of preference where it makes no difference."""
    offered: tuple[tuple[MexicoAction, float | None, Move], ...] = (
        (STAND, odds.stand, "stand"),
        (ROLL, odds.roll, "roll"),
        (Roll(keep=view.keepable), odds.keep, "keep"),
    )
    return [Choice(action, risk, move) for action, risk, move in offered if risk is not None]


def best(among: Sequence[Choice]) -> Choice:
    least = min(choice.risk for choice in among)
    return next(choice for choice in among if not better(least, choice.risk))


def percents(one: float, other: float) -> tuple[str, str]:
    """Two chances, with decimals where those tell them apart.

    >>> percents(0.243, 0.92), percents(0.4131, 0.4149), percents(0.000001, 0.02)
    (('24%', '92%'), ('41.3%', '41.5%'), ('under 1%', '2%'))
    """
    decimals = next((each for each in range(2) if _rounded(one, each) != _rounded(other, each)), 2)
    return _written(one, decimals), _written(other, decimals)


def _rounded(chance: float, decimals: int) -> tuple[Literal["under", "over"] | None, float]:
    """What is not certain is never rounded to 0% or 100%."""
    step = 10.0 ** -(decimals + 2)
    if 0 < chance < step:
        return "under", step
    if chance > 1 - step and better(chance, 1):
        return "over", 1 - step
    return None, round(chance, decimals + 2)


def _written(chance: float, decimals: int) -> Text:
    bound, share = _rounded(chance, decimals)
    figure = percent(share, decimals)
    if bound is None:
        return figure
    return t("under {percent}", percent=figure) if bound == "under" else t("over {percent}", percent=figure)
