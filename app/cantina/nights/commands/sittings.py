"""The course of a night: starting and ending sittings, stopping for the evening, and the finish."""

from collections.abc import Callable
from dataclasses import replace

from cantina.core.clock import MINUTE
from cantina.core.errors import Refusal
from cantina.nights import actions as a
from cantina.nights import events as e
from cantina.nights.clock import schedule
from cantina.nights.commands.placing import must_be_drawn
from cantina.nights.commands.planning import must_have_mode
from cantina.nights.decision import NightDecision
from cantina.nights.results import Live
from cantina.nights.table import Table
from cantina_engine.core.text import Text, t

RoomIds = Callable[[str], str]
"""The id of the room for such a label as "2:5", sitting 2's table 5."""


def start(decision: NightDecision, room_ids: RoomIds) -> None:
    decision.must_be_host(t("Only a host can start a sitting."))
    drawn = must_be_drawn(
        decision, t("The time to start a sitting is after the tables are drawn, and before they start.")
    )
    tables = [table for table in drawn if table.guests]
    if not tables:
        raise Refusal("illegal", t("Nobody is seated."))
    resume(decision)
    rules = decision.night.next_rules.model_dump(mode="json")
    decision.emit(e.SittingStarted(rules, decision.night.plan.rounds, decision.moment.now))
    for table in tables:
        _open(decision, table, room_ids)


def open_table(decision: NightDecision, action: a.OpenTable, room_ids: RoomIds) -> None:
    _must_be_playing(decision, t("Only a host can open another table."))
    night, guests = decision.night, tuple(dict.fromkeys(action.guests))
    if night.paused:
        raise Refusal("illegal", t("The night is paused. Resume it first."))
    for guest in map(decision.guest, guests):
        if table := night.table_of(guest.id):
            raise Refusal("illegal", t("{name} has a seat at table {number}.", name=guest.name, number=table.number))
        decision.change(guest.id, playing=True, arrived=True)
    number = night.tables[-1].number + 1
    _open(decision, Table(number=number, mode=action.mode or night.plan.mode, guests=guests), room_ids)


def _open(decision: NightDecision, table: Table, room_ids: RoomIds) -> None:
    definition, sittings = decision.night.plan.definition, decision.night.sittings
    must_have_mode(definition, table.mode)
    fits = definition.modes[table.mode].seat_range(definition.rules(None, sittings[-1].rules))
    if len(table.guests) not in fits:
        misfit = t(
            "{game} needs {least} to {most} players under these rules, and table {number} has {count}.",
            game=definition.title,
            least=fits[0],
            most=fits[-1],
            number=table.number,
            count=len(table.guests),
        )
        raise Refusal("illegal", misfit)
    decision.emit(e.TableOpened(replace(table, room=room_ids(f"{len(sittings)}:{table.number}"))))


def _must_be_playing(decision: NightDecision, only_a_host: Text) -> None:
    decision.must_be_host(only_a_host)
    if decision.night.phase != "playing":
        raise Refusal("illegal", t("No sitting is under way."))


def call_last_round(decision: NightDecision) -> None:
    _must_be_playing(decision, t("Only a host can call the last round."))
    _call(decision, decision.live)


def call_time(sitting: int, live: Live, decision: NightDecision) -> None:
    """The clock's own call of the last round."""
    if len(decision.night.sittings) != sitting or not schedule.is_timed(decision.night):
        raise Refusal("stale", t("No sitting is under way."))
    _call(decision, live)


def _call(decision: NightDecision, live: Live) -> None:
    """The room of a table on paper is not told, since it would take a round that was played long ago for the last."""
    decision.emit(e.Called("last_round", but=tuple(schedule.on_paper(decision.night, live, decision.moment.now))))


def add_minutes(decision: NightDecision, minutes: int) -> None:
    _must_be_playing(decision, t("Only a host can add minutes."))
    if not (clock := schedule.sitting_end(decision.night)):
        raise Refusal("illegal", t("This sitting has no clock. Give the night an end in its plan."))
    # Once the time has run out, the minutes count from now.
    overdue = 0 if decision.night.paused else max(0, decision.moment.now - clock)
    decision.emit(e.TimeAdded(minutes + overdue // MINUTE))


def end_sitting(decision: NightDecision, action: a.Stop) -> None:
    _must_be_playing(decision, t("Only a host can end the sitting."))
    _stop_tables(decision, action)


def _stop_tables(decision: NightDecision, action: a.Stop) -> None:
    for table in decision.night.tables_in_play():
        stream = decision.rooms.get(table.room)
        if table.mode == "score" and stream and stream.state.play and stream.state.phase == "playing":
            done = stream.state.setup.game.standing(stream.state.play.state).rounds_done
            columns = decision.points_by_round(table).items()
            in_part = any(len(points) > max(done, table.brought.get(guest, 0)) for guest, points in columns)
            waits = (
                (done < (table.awaited_round or 1) or in_part)
                if action.unentered is None
                else action.unentered == "wait"
            )
            decision.emit(e.RoundAwaited(table.room, done + 1 if waits else 0))
    decision.emit(e.Called("end", decision.moment.now))


def resume(decision: NightDecision) -> None:
    """A host who resumes their own table means the whole night, too."""
    night, now = decision.night, decision.moment.now
    if night.paused:
        if (plan := schedule.carried_over(night, now)) != night.plan:
            decision.emit(e.Planned(plan))
        decision.emit(e.Called("resume", now))


def pause(decision: NightDecision, paused: bool) -> None:
    decision.must_be_host(t("Only a host can pause the night.") if paused else t("Only a host can resume the night."))
    decision.must_be_going()
    if decision.night.paused and not paused:
        resume(decision)
        return
    night, now = decision.night, decision.moment.now
    if paused and night.phase == "playing" and (found := schedule.on_paper(night, decision.live, now)):
        decision.emit(e.FoundOnPaper(found))
    decision.emit(e.Called("pause" if paused else "resume", now))


def finish(decision: NightDecision, action: a.Stop) -> None:
    decision.must_be_host(t("Only a host can finish the night."))
    decision.must_be_going()
    _stop_tables(decision, action)
    decision.emit(e.Ended(True))


def reopen(decision: NightDecision) -> None:
    decision.must_be_host(t("Only a host can reopen the night."))
    if not decision.night.ended:
        raise Refusal("illegal", t("This night has not finished."))
    decision.emit(e.Ended(False))
