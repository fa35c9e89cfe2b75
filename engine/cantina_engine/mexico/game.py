"""Mexico, played in the app."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from cantina_engine.core.chance import Chance
from cantina_engine.core.game import Game
from cantina_engine.core.scores import Line, Standing, Transfer
from cantina_engine.core.values import Advice, Level, Seat
from cantina_engine.mexico import scoring
from cantina_engine.mexico.actions import MexicoAction
from cantina_engine.mexico.bots.advice import advise
from cantina_engine.mexico.bots.coach import coached
from cantina_engine.mexico.events import GameEnded, MexicoEvent, Resigned, RoundLost, TurnEnded
from cantina_engine.mexico.evolve import evolve
from cantina_engine.mexico.narration import witness
from cantina_engine.mexico.options import SEATS, MexicoRules
from cantina_engine.mexico.recap import MexicoRecap, recap
from cantina_engine.mexico.rules import decide, legal, start
from cantina_engine.mexico.state import MexicoState, set_up
from cantina_engine.mexico.table_commands import obey
from cantina_engine.mexico.view import MexicoView, view
from cantina_engine.mexico.visible_events import MexicoVisibleEvent


class MexicoGame(Game[MexicoRules, MexicoState, MexicoAction, MexicoEvent, MexicoView]):
    action_type = MexicoAction
    event_type = MexicoEvent
    state_type = MexicoState
    browser_types: ClassVar[Mapping[str, Any]] = {
        "View": MexicoView,
        "VisibleEvent": MexicoVisibleEvent,
        "Action": MexicoAction,
        "Recap": MexicoRecap,
    }
    harmless_events = (TurnEnded,)

    set_up = staticmethod(set_up)
    start = staticmethod(start)
    decide = staticmethod(decide)
    obey = staticmethod(obey)
    evolve = staticmethod(evolve)
    legal = staticmethod(legal)
    witness = staticmethod(witness)

    def seat_range(self, rules: MexicoRules) -> range:
        return SEATS

    def view(self, state: MexicoState, viewer: Seat | None, coach: bool = False) -> MexicoView:
        return coached(view(state)) if coach and viewer == state.to_move else view(state)

    def is_out(self, state: MexicoState, seat: Seat) -> bool:
        return not state.bank.lives[seat]

    def standing(self, state: MexicoState) -> Standing:
        waiting_for = () if state.to_move is None else (state.to_move,)
        return scoring.standing(state.bank, state.round, state.final_round, waiting_for, state.result)

    def same_standing(self, before: MexicoState, after: MexicoState) -> bool:
        return before.bank is after.bank and (before.round, before.final_round) == (after.round, after.final_round)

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
