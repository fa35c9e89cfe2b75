"""One game in memory, with no server."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cantina_engine.core.chance import Chance
from cantina_engine.core.game import AnyGame, IllegalMove
from cantina_engine.core.table_commands import TableCommand
from cantina_engine.core.text import t
from cantina_engine.core.values import Action, Advice, Event, Level, Rules, Seat


class Match:
    """Holds a game's state and the events that led to it."""

    def __init__(self, game: AnyGame, rules: Rules, seats: int, chance: Chance) -> None:
        self.game = game
        self.chance = chance
        self.state: Any = game.set_up(rules, seats)
        self.events: list[Event] = []
        self._adopt(game.start(self.state, chance))

    def act(self, seat: Seat, action: Action | Mapping[str, Any]) -> Sequence[Event]:
        """Play an action, given as a value or as it would arrive in JSON."""
        if not isinstance(action, Action):
            action = self.game.read_action(action)
        return self._adopt(self.game.decide(self.state, seat, action, self.chance))

    def order(self, order: TableCommand) -> Sequence[Event]:
        return self._adopt(self.game.obey(self.state, order, self.chance))

    def undo_end(self) -> Sequence[Event]:
        return self._adopt(self.game.undo_end(self.state))

    def view(self, viewer: Seat | None = None, coach: bool = False) -> Any:
        return self.game.view(self.state, viewer, coach)

    def legal(self, seat: Seat) -> Sequence[Action]:
        return self.game.legal(self.state, seat)

    def advice(self, level: Level = "expert") -> Advice:
        """What a bot would do in the seat to move."""
        seat = self.state.to_move
        if seat is None:
            raise IllegalMove(t("It is nobody’s turn."))
        return self.game.advise(self.view(seat), self.legal(seat), level, self.chance)

    def play_out(self, levels: Sequence[Level]) -> None:
        """Let a bot of its level play each seat, to the end."""
        for _ in self.bot_moves(levels):
            pass

    def bot_moves(self, levels: Sequence[Level]) -> Iterator[Sequence[Event]]:
        """As `play_out`, giving the events of each action. As in a room, bots answer an offer once, as it begins."""
        game, fresh_offer = self.game, True
        while (mover := self.state.to_move) is not None:
            for seat in game.waiting(self.state).out_of_turn if fresh_offer else ():
                if answer := game.advise_out_of_turn(self.view(seat), self.legal(seat), levels[seat], self.chance):
                    yield self.act(seat, answer.action)
            events = self.act(mover, self.advice(levels[mover]).action)
            fresh_offer = any(event.begins_offer for event in events)
            yield events

    def _adopt(self, events: Sequence[Event]) -> Sequence[Event]:
        self.state = self.game.after(self.state, events)
        self.events.extend(events)
        return events
