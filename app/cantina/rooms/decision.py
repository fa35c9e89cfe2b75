"""A room's decision: who asks, and the checks that most commands share."""

from collections.abc import Callable, Sequence
from typing import Any, Self

from pydantic import ValidationError

from cantina.core.errors import Refusal, malformed
from cantina.rooms.actions import OnSeat
from cantina.rooms.events import Event, Paused, Played
from cantina.rooms.evolve import evolve, with_game
from cantina.rooms.model import Room
from cantina.rooms.setup import Person, RoomSetup
from cantina.streams.decision import SERVER, Moment, StreamDecision
from cantina_engine import IllegalMove
from cantina_engine.core.table_commands import TableCommand
from cantina_engine.core.text import Text, t


class RoomDecision(StreamDecision[Room, Event]):
    @staticmethod
    def evolve(moment: Moment, state: Room, event: Event) -> Room:
        return evolve(state, event, moment.now)

    def run(self, work: Callable[[Self], object]) -> None:
        try:
            work(self)
        except (IllegalMove, ValidationError) as error:
            raise refusal_for(error, self.setup, self.room.seat_in_view(self.device)) from None

    @property
    def room(self) -> Room:
        return self.events.state

    @property
    def setup(self) -> RoomSetup:
        return self.events.state.setup

    @property
    def asker(self) -> Person | None:
        return self.setup.owner(self.device)

    def play(self, events: Sequence[Any], by: int | None = None) -> None:
        """Emit what the game has just decided, without applying it a second time. `by` is who chose it by hand."""
        game = self.setup.game
        may_take_back = by is not None and self.setup.terms.take_backs and game.can_take_back(events)
        played = Played(events, by if may_take_back else None)
        self.record(played, with_game(self.room, played, game.after(self.game_in_hand(), events), self.moment.now))

    def obey(self, command: TableCommand) -> None:
        """Put one of the table's own actions to the game."""
        self.play(self.setup.game.obey(self.game_in_hand(), command, self.moment.chance))
        if self.setup.paused and self.room.phase == "over":
            # Nobody could resume it, and a real table's scores could not be corrected.
            self.emit(Paused(False))

    def game_in_hand(self) -> Any:
        if self.room.play is None:
            raise Refusal("illegal", t("The game has not started."))
        return self.room.play.state

    def must_be_host(self, otherwise: Text) -> None:
        if self.device != SERVER and not self.setup.is_host(self.asker):
            raise Refusal("forbidden", otherwise)

    def is_at_hand(self, player: Person) -> bool:
        return player.bot is not None or self.moment.presence.at_hand(self.setup.phones(player))

    def must_be_here(self) -> Person:
        if (asker := self.asker) is None:
            raise Refusal("forbidden", t("You are watching. Take a seat first."))
        return asker

    def must_be_in_lobby(self, *, started: Text, over: Text) -> None:
        if self.room.phase == "playing":
            raise Refusal("illegal", started)
        if self.room.phase == "over":
            raise Refusal("illegal", over)

    def must_be_playing(self) -> None:
        if self.game_in_hand().result is not None:
            raise Refusal("illegal", t("The game is over."))

    def player_in(self, action: OnSeat) -> Person:
        if not 0 <= action.seat < len(self.setup.seats):
            raise Refusal("illegal", t("There is no seat {seat}.", seat=action.seat))
        player = self.setup.players[action.seat]
        if action.player not in (None, player.id):
            raise Refusal("stale", t("The seats have changed: that one is {name}’s now.", name=player.name))
        return player

    def own_player_in(self, action: OnSeat, unless_host: Text) -> Person:
        if action.seat not in self.setup.seats_of(self.device):
            self.must_be_host(unless_host)
        return self.player_in(action)


def refusal_for(error: IllegalMove | ValidationError, setup: RoomSetup, you: int | None = None) -> Refusal:
    """The engine's refusal, with the room's names and currency filled in."""
    if isinstance(error, IllegalMove):
        return Refusal("overtaken" if error.code == "overtaken" else "illegal", setup.fill(error.text, you))
    fault, refusal = error.errors()[0], malformed(error)
    # Only a check of the rules as a whole writes marks. The others quote what was sent, which must stay as it is.
    has_marks = fault["type"] == "value_error" and not fault["loc"]
    return Refusal("malformed", setup.fill(refusal.message)) if has_marks else refusal
