"""Keeping score at a real table, for any game in which every player scores in every round."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, TypeVar

from cantina_engine.core.chance import Chance
from cantina_engine.core.decision import Decision, decided
from cantina_engine.core.game import Game, IllegalMove, Overtaken, RulesT, ViewT
from cantina_engine.core.scores import Line, Score, up_to_last_played
from cantina_engine.core.table_commands import (
    EndEarly,
    FinishTurn,
    Join,
    LastRound,
    Leave,
    Pardon,
    Penalise,
    TableCommand,
)
from cantina_engine.core.text import t
from cantina_engine.core.values import HOST, Event, Result, Seat
from cantina_engine.scorepad import events as ev
from cantina_engine.scorepad import narration
from cantina_engine.scorepad.actions import ScoreEntry
from cantina_engine.scorepad.entries import Note
from cantina_engine.scorepad.evolve import evolve
from cantina_engine.scorepad.state import MISSED, Figures, PadT, Tally
from cantina_engine.scorepad.tallies import retallied, tally
from cantina_engine.scorepad.view import RoundScores
from cantina_engine.scorepad.wording import WORDINGS, Unit, Wording

EntryT = TypeVar("EntryT", bound=ScoreEntry)


class Scorepad(Game[RulesT, PadT, EntryT, Event, ViewT]):
    unit: ClassVar[Unit]
    """What the game calls a round."""

    @property
    def wording(self) -> Wording:
        return WORDINGS[self.unit]

    @abstractmethod
    def seats_for(self, pad: PadT) -> range: ...

    @abstractmethod
    def check(self, pad: PadT, entry: EntryT) -> None:
        """Refuse figures that cannot be right."""

    @abstractmethod
    def length(self, pad: PadT, tallies: Sequence[Tally]) -> int:
        """The round with which the rules end a game that began like this, at the latest."""

    @abstractmethod
    def result(self, pad: PadT, early: bool) -> Result: ...

    @abstractmethod
    def lines(self, pad: PadT) -> Sequence[Line]:
        """The sheet, as it is when the game is played in the app."""

    def penalty(self, pad: PadT, command: Penalise | Pardon) -> Event:
        raise IllegalMove(t("This game has no penalties."))

    def start(self, state: PadT, chance: Chance) -> Sequence[Event]:
        self._check_head_count(state, state.seats)
        return decided(state, self.evolve, ev.Opened(starter=chance.pick(range(state.seats))))

    def decide(self, state: PadT, seat: Seat, action: EntryT, chance: Chance) -> Sequence[Event]:
        round_no, player, figures = action.round, action.player, action.figures
        if player not in range(state.seats):
            raise IllegalMove(t("Nobody in this game has seat {seat}.", seat=player))
        held = state.marks.get((round_no, player))
        was = held.figures if held else MISSED if round_no <= state.closed else None
        if figures == was:
            return decided(state, self.evolve)
        if held and action.is_guarded and action.replaces != held.id:
            raise Overtaken(self.wording.entered_already(round_no, held.by, player, narration.spelled(held.figures)))
        if was is None:
            self._check_round(state, action)
        self.check(state, action)
        entry_id = action.known_as(state.entries_made)
        scored = ev.Scored(id=entry_id, by=seat, round=round_no, player=player, figures=figures, was=was)
        return self._settled(state, scored)

    def obey(self, state: PadT, order: TableCommand, chance: Chance) -> Sequence[Event]:
        if isinstance(order, Penalise | Pardon):
            return self._settled(state, self.penalty(state, order))
        if state.result:
            raise IllegalMove(t("The game is over."))
        match order:
            case Join(seat, brings):
                if seat not in (*state.left, state.seats):
                    raise IllegalMove(t("That seat is not free."))
                self._check_head_count(state, max(state.seats, seat + 1))
                return self._settled(state, ev.Joined(seat=seat), *self._brought(state, seat, brings))
            case Leave(seat):
                if seat not in state.present:
                    raise IllegalMove(t("Nobody is playing in that seat."))
                deserted = [ev.CalledOff()] if len(state.present) == 2 else []
                return self._settled(state, ev.Left(seat=seat), *deserted)
            case LastRound():
                if state.round == self.most_rounds(state):
                    raise IllegalMove(self.wording.last_already())
                return decided(state, self.evolve, ev.LastRoundCalled(round=state.round))
            case EndEarly():
                return self._settled(state, ev.CalledOff())
            case FinishTurn():
                raise IllegalMove(t("The app takes no turns at a real table."))

    def undo_end(self, state: PadT) -> Sequence[Event]:
        if not (state.result and state.result.early):
            raise IllegalMove(t("This game was not ended early, so there is nothing to take back."))
        if not state.may_undo_end:
            raise IllegalMove(t("Only one player is left, so the game cannot go on."))
        still_to_come = state.final_round is not None and state.final_round > state.closed
        return self._settled(state, ev.EndUndone(final_round=state.final_round if still_to_come else None))

    def evolve(self, state: PadT, event: Event) -> PadT:
        return evolve(state, event)

    def legal(self, state: PadT, seat: Seat) -> Sequence[EntryT]:
        return ()

    def witness(self, event: Event, viewer: Seat | None) -> Note | None:
        return narration.witness(event, self.wording)

    def sheet(self, state: PadT) -> Sequence[Line]:
        return list(narration.annotated(self.lines(state), state, self.wording))

    def scores(self, event: Event) -> Sequence[Score]:
        return event.scores if isinstance(event, ev.Tallied) else ()

    def points_by_round(self, state: PadT, seat: Seat) -> tuple[int | None, ...]:
        marks = (state.marks.get((round_no, seat)) for round_no in range(1, state.rounds_begun + 1))
        column = (mark.figures if mark else MISSED for mark in marks)
        return up_to_last_played(None if each.points is None else each.points + each.penalty for each in column)

    def most_rounds(self, pad: PadT) -> int:
        length = self.length(pad, pad.tallies)
        return min(length, pad.final_round or length)

    def waiting_for(self, pad: PadT) -> tuple[Seat, ...]:
        return () if pad.result else pad.missing(pad.round)

    def shown(self, pad: PadT) -> dict[str, Any]:
        """The fields of a `PadView`, but for `scores` and `totals`."""
        return {
            "round": pad.round,
            "most_rounds": self.most_rounds(pad),
            "closed": pad.closed,
            "final_round": pad.final_round,
            "called_off": pad.called_off,
            "to_move": None,
            "starter": pad.present_from(pad.starter),
            "left": pad.left,
            "waiting_for": self.waiting_for(pad),
            "entries": tuple(pad.row(round_no) for round_no in range(1, pad.rounds_begun + 1)),
            "last_round": RoundScores(len(pad.tallies), pad.tallies[-1]) if pad.tallies else None,
            "recent": pad.log.recent(self.witness),
            "result": pad.result,
            "may_undo_end": pad.may_undo_end,
        }

    def _brought(self, pad: PadT, seat: Seat, brings: Sequence[int | None]) -> Iterator[ev.Scored]:
        """Entries for the rounds that a player finished at another table."""
        made, here = pad.entries_made, dict(enumerate(self.points_by_round(pad, seat), 1))
        for round_no, points in enumerate(brings, 1):
            held = pad.marks.get((round_no, seat))
            if held is None or points not in (None, here.get(round_no)):
                made += 1
                was = held.figures if held else None
                yield ev.Scored(id=f"#{made}", by=HOST, round=round_no, player=seat, figures=Figures(points), was=was)

    def _check_head_count(self, pad: PadT, seats: int) -> None:
        if seats not in (fits := self.seats_for(pad)):
            raise IllegalMove(
                t("These rules seat {least} to {most} players, not {seats}.", least=fits[0], most=fits[-1], seats=seats)
            )

    def _check_round(self, pad: PadT, entry: EntryT) -> None:
        """A player's scores may run ahead of the others', since phones regain their signal one at a time."""
        if entry.round > (length := self.length(pad, ())):
            raise IllegalMove(self.wording.no_such(entry.round, length))
        if pad.result:
            raise entry.too_late(self.wording.ended_without(entry.round))
        if entry.round > self.most_rounds(pad):
            raise entry.too_late(self.wording.is_last(self.most_rounds(pad)))
        before = entry.round - 1
        if before > pad.closed and (before, entry.player) not in pad.marks:
            raise IllegalMove(self.wording.enter_first(before, entry.player))

    def _settled(self, pad: PadT, *events: Event) -> list[Event]:
        """These events and all that follows from them: rounds close, points count, the game ends or goes on."""
        decision = Decision[PadT, Event](pad, self.evolve)
        decision.emit(*events)
        tallies = [tally(decision.state, round_no) for round_no in range(1, pad.closed + 1)]

        def last_round() -> int:
            length = self.length(pad, tallies)
            return min(length, pad.closed if decision.state.called_off else decision.state.final_round or length)

        while (round_no := len(tallies) + 1) <= last_round() and not decision.state.missing(round_no):
            now = decision.state
            decision.emit(ev.Closed(round=round_no, next_starter=now.present_from(now.present_from(now.starter) + 1)))
            tallies.append(tally(now, round_no))
        decision.emit(*retallied(pad.tallies, tallies[: last_round()]))

        if len(tallies) >= last_round():
            result = self.result(decision.state, early=len(tallies) < self.length(pad, tallies))
            if result != decision.state.result:
                decision.emit(ev.GameEnded(result=result))
        elif decision.state.result:
            decision.emit(ev.Reopened())
        return decision.events
