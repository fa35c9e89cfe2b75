"""What a real table's tab shows. Everyone sees the same."""

from dataclasses import dataclass

from cantina_engine.core.values import Result, Seat
from cantina_engine.mexico.scorekeeping.narration import witness
from cantina_engine.mexico.scorekeeping.state import Departure, Loss, Tab
from cantina_engine.mexico.state import Payment
from cantina_engine.scorepad.entries import Note

LIKELY_LOSSES = {"off": (), "double": (1, 2, 4, 8), "add": (1, 2, 3, 4)}


@dataclass(frozen=True, kw_only=True)
class LostRound(Loss):
    round: int
    paid: tuple[Payment, ...]
    out: tuple[Seat, ...]
    corrected: bool
    """An earlier entry for this round was corrected or undone."""


@dataclass(frozen=True)
class Resignation:
    seat: Seat
    round: int


@dataclass(frozen=True, kw_only=True)
class TabView:
    round: int
    final_round: int | None
    to_move: None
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
    likely_losses: tuple[int, ...]
    """In increments, where the house rules raise the loss: after no Mexico, one, two and three."""
    entries: tuple[LostRound, ...]
    """The entry in force for each round."""
    resignations: tuple[Resignation, ...]
    last_round: LostRound | None
    recent: tuple[Note, ...]
    called_off: bool
    """The host ended the game, so no correction reopens it."""
    refunded: bool
    """They had the pot handed back."""
    may_undo_end: bool
    """The game was ended early, and the host may take that back."""


def _entries(tab: Tab) -> tuple[LostRound, ...]:
    amended: set[int] = set()
    for each in tab.amendments:
        amended = amended | {each.round} if each.was else {no + (no >= each.round) for no in amended}
    return tuple(
        LostRound(
            id=loss.id,
            by=loss.by,
            losers=loss.losers,
            increments=loss.increments,
            round=step.round,
            paid=step.paid,
            out=step.out,
            corrected=step.round in amended,
        )
        for step in tab.steps
        if isinstance(loss := step.cause, Loss)
    )


def view(state: Tab) -> TabView:
    bank, entries = state.bank, _entries(state)
    return TabView(
        round=state.round,
        final_round=state.final_round,
        to_move=None,
        leader=state.leader,
        result=state.result,
        stake=bank.stake,
        increment=bank.increment,
        full_lives=state.rules.lives,
        money=bank.money,
        lives=bank.lives,
        out_in=bank.out_in,
        pot=bank.pot,
        likely_losses=LIKELY_LOSSES[state.rules.mexico_raises],
        entries=entries,
        resignations=tuple(
            Resignation(step.cause.seat, step.round) for step in state.steps if isinstance(step.cause, Departure)
        ),
        last_round=entries[-1] if entries else None,
        recent=state.log.recent(witness),
        called_off=state.called_off is not None,
        refunded=state.called_off == "refund",
        may_undo_end=state.result is not None and state.result.early,
    )
