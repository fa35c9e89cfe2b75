"""Mexico, played in the app."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from cantina_engine.core.chance import Chance
from cantina_engine.core.game import Game
from cantina_engine.core.scores import Line, Standing, Transfer
from cantina_engine.core.table_commands import TableCommand
from cantina_engine.core.values import Advice, Level, Seat
from cantina_engine.mexico import scoring
from cantina_engine.mexico.actions import MexicoAction
from cantina_engine.mexico.bots.advice import advise
from cantina_engine.mexico.bots.coach import coached
from cantina_engine.mexico.events import GameEnded, MexicoEvent, Resigned, RoundLost
from cantina_engine.mexico.evolve import evolve
from cantina_engine.mexico.narration import MexicoVisibleEvent, witness
from cantina_engine.mexico.options import SEATS, MexicoRules
from cantina_engine.mexico.recap import MexicoRecap, recap
from cantina_engine.mexico.rules import decide, legal, set_up, start
from cantina_engine.mexico.state import MexicoState
from cantina_engine.mexico.table_commands import obey
from cantina_engine.mexico.view import MexicoView, view


class MexicoGame(Game[MexicoRules, MexicoState, MexicoAction, MexicoEvent, MexicoView]):
    action_type: ClassVar[Any] = MexicoAction
    event_type: ClassVar[Any] = MexicoEvent
    state_type: ClassVar[Any] = MexicoState
    browser_types: ClassVar[Mapping[str, Any]] = {
        "View": MexicoView,
        "VisibleEvent": MexicoVisibleEvent,
        "Action": MexicoAction,
        "Recap": MexicoRecap,
    }

    def seat_range(self, rules: MexicoRules) -> range:
        return SEATS

    def set_up(self, rules: MexicoRules, seats: int) -> MexicoState:
        return set_up(rules, seats)

    def start(self, state: MexicoState, chance: Chance) -> Sequence[MexicoEvent]:
        return start(state)

    def decide(self, state: MexicoState, seat: Seat, action: MexicoAction, chance: Chance) -> Sequence[MexicoEvent]:
        return decide(state, seat, action, chance)

    def obey(self, state: MexicoState, order: TableCommand, chance: Chance) -> Sequence[MexicoEvent]:
        return obey(state, order, chance)

    def evolve(self, state: MexicoState, event: MexicoEvent) -> MexicoState:
        return evolve(state, event)

    def legal(self, state: MexicoState, seat: Seat) -> Sequence[MexicoAction]:
        return legal(state, seat)

    def view(self, state: MexicoState, viewer: Seat | None, coach: bool = False) -> MexicoView:
        return coached(view(state)) if coach and viewer == state.to_move else view(state)

    def witness(self, event: MexicoEvent, viewer: Seat | None) -> MexicoVisibleEvent | None:
        return witness(event)

    def standing(self, state: MexicoState) -> Standing:
        waiting_for = () if state.to_move is None else (state.to_move,)
        return scoring.standing(state.bank, state.round, state.final_round, waiting_for, state.result)

    def sheet(self, state: MexicoState) -> Sequence[Line]:
        return scoring.sheet(state.bank)

    def transfers(self, event: MexicoEvent) -> Sequence[Transfer]:
        match event:
            case RoundLost():
                return scoring.paid_in(event.outcome.paid)
            case Resigned():
                return [Transfer(event.seat, None, event.amount)]
            case GameEnded():
                return scoring.paid_out(event.payout)
            case _:
                return ()

    def advise(self, view: MexicoView, legal: Sequence[MexicoAction], level: Level, chance: Chance) -> Advice:
        return advise(view, level, chance)

    def recap(self, start: MexicoState, events: Sequence[MexicoEvent]) -> MexicoRecap:
        return recap(start, events)
