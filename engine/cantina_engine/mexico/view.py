"""What the table shows. Everything is worked out here, so that the browser needs no rule."""

from dataclasses import dataclass

from cantina_engine.core.values import Result, Seat
from cantina_engine.mexico.actions import Move
from cantina_engine.mexico.dice import LADDER, MEXICO, RANK, Dice, spoken
from cantina_engine.mexico.narration import witness
from cantina_engine.mexico.options import House
from cantina_engine.mexico.rules import may_keep, may_stand
from cantina_engine.mexico.state import AfterRound, MexicoState, Phase, Rolls, RoundResult
from cantina_engine.mexico.visible_events import MexicoVisibleEvent


@dataclass(frozen=True, kw_only=True)
class Odds:
    """The chance of paying this round after each choice; `None` for one that is not open."""

    stand: float | None
    roll: float
    keep: float | None
    """After rolling with the `keepable` die kept."""
    exact: bool


@dataclass(frozen=True, kw_only=True)
class MexicoView:
    round: int
    """0 during the opening dice."""
    final_round: int | None
    phase: Phase
    to_move: Seat | None
    leader: Seat | None
    result: Result | None

    stake: int
    increment: int
    full_lives: int
    money: tuple[int, ...]
    lives: tuple[int, ...]
    out_in: tuple[int | None, ...]
    """Per seat: the round in which it went out."""
    pot: int
    loss: int
    """What this round's loser stands to pay, if they have as much."""

    order: tuple[Seat, ...]
    """Who rolls in this round or tie-break, first to last."""
    opening: Rolls | None
    """During the opening, each seat's die."""
    rolls: Rolls
    """Each seat's standing roll in this round or tie-break."""
    round_rolls: Rolls | None
    """During a tie-break, the rolls of the round itself."""
    lowest: tuple[Seat, ...]
    """Those whose standing roll is `to_beat`, unless it is a Mexico, which is never lowest."""
    to_beat: int | None
    """The lowest standing roll."""
    ladder: tuple[int, ...]
    """Every roll, from worst to best."""

    roll: int | None
    """What the player to move has rolled, not yet final."""
    safe: bool
    """That roll beats `to_beat`."""
    rolls_used: int
    rolls_allowed: int
    can_stand: bool
    keepable: int | None
    """The face that the player to move may keep."""
    best_move: Move | None
    """A move that is no worse than any other: by the odds with the coach on, and otherwise only where that is plain."""

    dice: Dice | None
    """The last roll, the higher die first; one face in the opening."""
    rolled_by: Seat | None
    held: int | None
    """The face that was kept for the last roll."""
    typed: bool
    """The last roll was typed in from real dice."""

    house: House
    hundreds: bool
    """Doubles are shown as 100 to 600. Every roll in a view stays 11 to 66."""
    real_dice: bool
    odds: Odds | None
    last_round: RoundResult | None
    after_round: AfterRound | None
    """How the last rolls of a round came out, until somebody rolls again."""
    recent: tuple[MexicoVisibleEvent, ...]

    def called(self, roll: int | None) -> int | None:
        """What this table calls a roll."""
        return roll and spoken(roll, self.hundreds)


def _plainly_best(state: MexicoState, margin: int) -> Move | None:
    """`margin` is how far up the ladder the present roll is from the one to beat."""
    if state.to_move is None:
        return None
    if may_stand(state) and margin > 0:
        return "stand"
    sure_to_pay = margin < 0 and state.to_move == state.bout.order[-1]
    return "roll" if not may_keep(state) and (sure_to_pay or not may_stand(state)) else None


def view(state: MexicoState) -> MexicoView:
    """Mexico has no secrets, so everyone sees the same."""
    bank, bout, turn, throw, rules = state.bank, state.bout, state.turn, state.throw, state.rules
    opening = bout.phase == "opening"
    lowest = () if opening else bout.lowest()
    to_beat = bout.rolls[lowest[0]] if lowest else None
    margin = RANK[turn.roll] - RANK[to_beat] if turn.roll and to_beat else 0
    return MexicoView(
        round=state.round,
        final_round=state.final_round,
        phase=bout.phase,
        to_move=state.to_move,
        leader=state.leader,
        result=state.result,
        stake=bank.stake,
        increment=bank.increment,
        full_lives=rules.lives,
        money=bank.money,
        lives=bank.lives,
        out_in=bank.out_in,
        pot=bank.pot,
        loss=bout.loss,
        order=bout.order,
        opening=bout.rolls if opening else None,
        rolls=(None,) * len(bout.rolls) if opening else bout.rolls,
        round_rolls=bout.round_rolls,
        lowest=() if to_beat == MEXICO else lowest,
        to_beat=to_beat,
        ladder=LADDER,
        roll=turn.roll,
        safe=margin > 0,
        rolls_used=turn.used,
        rolls_allowed=bout.allowed,
        can_stand=may_stand(state),
        keepable=may_keep(state),
        best_move=_plainly_best(state, margin),
        dice=throw.dice if throw else None,
        rolled_by=throw.seat if throw else None,
        held=throw.held if throw else None,
        typed=throw.typed if throw else False,
        house=rules.house,
        hundreds=rules.hundreds,
        real_dice=rules.real_dice,
        odds=None,
        last_round=state.last_round,
        after_round=state.after_round,
        recent=state.log.recent(witness),
    )
