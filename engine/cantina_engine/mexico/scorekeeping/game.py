"""Mexico with real dice: the app rolls nothing, and keeps the pot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from pydantic import Field

from cantina_engine.core.chance import Chance
from cantina_engine.core.decision import decided
from cantina_engine.core.game import Game, IllegalMove
from cantina_engine.core.scores import Line, Standing, Transfer
from cantina_engine.core.table_commands import TableCommand
from cantina_engine.core.values import Result, Seat
from cantina_engine.mexico import scoring
from cantina_engine.mexico.events import GameEnded
from cantina_engine.mexico.options import SEATS, MexicoRules
from cantina_engine.mexico.scorekeeping import narration, rules
from cantina_engine.mexico.scorekeeping import state as model
from cantina_engine.mexico.scorekeeping.state import Loss, Lost, Tab, TabAction, TabEvent, Undo
from cantina_engine.mexico.state import Bank, Payment
from cantina_engine.scorepad.entries import Note

_LIKELY_LOSSES = {"off": (), "double": (1, 2, 4, 8), "add": (1, 2, 3, 4)}


@dataclass(frozen=True, kw_only=True)
class LostRound(Loss):
    round: int
    paid: tuple[Payment, ...]
    out: tuple[Seat, ...]
    corrected: bool
    """An earlier entry for this round was corrected or undone."""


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
    last_round: LostRound | None
    recent: tuple[Note, ...]


def _entries(tab: Tab) -> tuple[LostRound, ...]:
    amended = {amendment.round for amendment in tab.amendments}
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


class MexicoTab(Game[MexicoRules, Tab, Lost | Undo, TabEvent, TabView]):
    action_type = TabAction
    event_type = Annotated[TabEvent, Field(discriminator="type")]
    state_type = Tab
    browser_types: ClassVar[Mapping[str, Any]] = {"View": TabView, "VisibleEvent": Note, "Action": TabAction}

    def seat_range(self, rules: MexicoRules) -> range:
        return SEATS

    def set_up(self, rules: MexicoRules, seats: int) -> Tab:
        bank = Bank.opened(rules, seats)
        return Tab(round=1, to_move=None, result=None, rules=rules, bank=bank, final_round=rules.rounds)

    def start(self, state: Tab, chance: Chance) -> Sequence[TabEvent]:
        if (seats := len(state.bank.money)) not in SEATS:
            raise IllegalMove(f"Mexico is for {SEATS[0]} to {SEATS[-1]} players, and this table has {seats}.")
        return decided(state, model.evolve, model.Opened())

    def decide(self, state: Tab, seat: Seat, action: Lost | Undo, chance: Chance) -> Sequence[TabEvent]:
        if isinstance(action, Undo):
            return rules.undo(state, seat, action)
        return rules.record(state, seat, action)

    def obey(self, state: Tab, order: TableCommand, chance: Chance) -> Sequence[TabEvent]:
        return rules.obey(state, order)

    def evolve(self, state: Tab, event: TabEvent) -> Tab:
        return model.evolve(state, event)

    def legal(self, state: Tab, seat: Seat) -> Sequence[Lost | Undo]:
        return ()

    def view(self, state: Tab, viewer: Seat | None, coach: bool = False) -> TabView:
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
            likely_losses=_LIKELY_LOSSES[state.rules.mexico_raises],
            entries=entries,
            last_round=entries[-1] if entries else None,
            recent=state.log.recent(self.witness),
        )

    def witness(self, event: TabEvent, viewer: Seat | None) -> Note | None:
        return narration.witness(event)

    def standing(self, state: Tab) -> Standing:
        leading = () if state.leader is None or state.result else (state.leader,)
        return scoring.standing(state.bank, state.round, state.final_round, leading, state.result)

    def sheet(self, state: Tab) -> Sequence[Line]:
        return narration.sheet(state)

    def transfers(self, event: TabEvent) -> Sequence[Transfer]:
        match event:
            case model.Recorded():
                return scoring.paid_in(event.step.paid)
            case model.Amended():
                return [*scoring.paid_out(event.refunded), *scoring.paid_in(event.charged)]
            case model.Reopened():
                return scoring.paid_in(event.payout)
            case GameEnded():
                return scoring.paid_out(event.payout)
            case _:
                return ()
