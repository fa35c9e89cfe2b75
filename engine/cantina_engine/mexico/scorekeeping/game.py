"""Mexico with real dice: the app rolls nothing, and keeps the pot."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import Field

from cantina_engine.core.game import Game
from cantina_engine.core.scores import Standing, Transfer
from cantina_engine.core.values import Seat
from cantina_engine.mexico import scoring
from cantina_engine.mexico.events import GameEnded
from cantina_engine.mexico.options import MOST_LIVES, SEATS, MexicoRules
from cantina_engine.mexico.scorekeeping import events as ev
from cantina_engine.mexico.scorekeeping import narration, rules
from cantina_engine.mexico.scorekeeping.actions import Lost, TabAction, Undo
from cantina_engine.mexico.scorekeeping.evolve import evolve
from cantina_engine.mexico.scorekeeping.state import Tab
from cantina_engine.mexico.scorekeeping.view import LIKELY_LOSSES, TabView, view
from cantina_engine.mexico.state import Bank
from cantina_engine.scorepad.entries import Note


class MexicoTab(Game[MexicoRules, Tab, Lost | Undo, ev.TabEvent, TabView]):
    action_type = TabAction
    event_type = Annotated[ev.TabEvent, Field(discriminator="type")]
    state_type = Tab
    browser_types: ClassVar[Mapping[str, Any]] = {"View": TabView, "VisibleEvent": Note, "Action": TabAction}

    start = staticmethod(rules.start)
    decide = staticmethod(rules.decide)
    obey = staticmethod(rules.obey)
    undo_end = staticmethod(rules.undo_end)
    evolve = staticmethod(evolve)
    witness = staticmethod(narration.witness)
    sheet = staticmethod(narration.sheet)

    def seat_range(self, rules: MexicoRules) -> range:
        return SEATS

    def set_up(self, rules: MexicoRules, seats: int) -> Tab:
        bank = Bank.opened(rules, seats)
        return Tab(round=1, to_move=None, result=None, rules=rules, bank=bank, final_round=rules.rounds)

    def constants(self) -> Mapping[str, Any]:
        return {"seats": (SEATS[0], SEATS[-1]), "most_lives": MOST_LIVES, "likely_losses": LIKELY_LOSSES}

    def legal(self, state: Tab, seat: Seat) -> Sequence[Lost | Undo]:
        return ()

    def view(self, state: Tab, viewer: Seat | None, coach: bool = False) -> TabView:
        return view(state)

    def standing(self, state: Tab) -> Standing:
        leading = () if state.leader is None or state.result else (state.leader,)
        return scoring.standing(state.bank, state.round, state.final_round, leading, state.result)

    def transfers(self, event: ev.TabEvent) -> Sequence[Transfer]:
        match event:
            case ev.Recorded():
                return scoring.paid_in(event.step.paid)
            case ev.Amended():
                return [*scoring.paid_out(event.refunded), *scoring.paid_in(event.charged)]
            case ev.Reopened():
                return scoring.paid_in(event.payout)
            case GameEnded():
                return scoring.paid_out(event.payout)
            case _:
                return ()
