"""The course of a night: starting and ending sittings, stopping for the evening, and the finish."""

from collections.abc import Callable
from dataclasses import replace

from cantina.core.errors import Refusal
from cantina.nights import actions as a
from cantina.nights import events as e
from cantina.nights.commands.placing import must_be_drawn
from cantina.nights.commands.planning import must_have_mode
from cantina.nights.decision import Draft
from cantina.nights.model import Table

RoomIds = Callable[[str], str]
"""The id of the room for such a label as "2:5", sitting 2's table 5."""


def start(draft: Draft, room_ids: RoomIds) -> None:
    tables = [table for table in must_be_drawn(draft, "start a sitting") if table.guests]
    if not tables:
        raise Refusal("illegal", "Nobody is seated.")
    if draft.night.paused:
        draft.tell(e.Called("resume"))
    draft.tell(e.SittingStarted(draft.night.next_rules.model_dump(mode="json")))
    for table in tables:
        _open(draft, table, room_ids)


def open_table(draft: Draft, action: a.OpenTable, room_ids: RoomIds) -> None:
    _must_be_playing(draft, "open another table")
    night, guests = draft.night, tuple(dict.fromkeys(action.guests))
    if night.paused:
        raise Refusal("illegal", "The night is paused. Resume it first.")
    for guest in map(draft.guest, guests):
        if table := night.table_of(guest.id):
            raise Refusal("illegal", f"{guest.name} has a seat at table {table.number}.")
        draft.change(guest.id, playing=True)
    number = night.tables[-1].number + 1
    _open(draft, Table(number=number, mode=action.mode or night.plan.mode, guests=guests), room_ids)


def _open(draft: Draft, table: Table, room_ids: RoomIds) -> None:
    box, sittings = draft.night.plan.box, draft.night.sittings
    must_have_mode(box, table.mode)
    fits = box.modes[table.mode].seat_range(box.rules(None, sittings[-1].rules))
    if len(table.guests) not in fits:
        needs = f"{box.title} needs {fits[0]} to {fits[-1]} players under these rules"
        raise Refusal("illegal", f"{needs}, and table {table.number} has {len(table.guests)}.")
    draft.tell(e.TableOpened(replace(table, room=room_ids(f"{len(sittings)}:{table.number}"))))


def _must_be_playing(draft: Draft, to: str) -> None:
    draft.must_be_host(to)
    if draft.night.phase != "playing":
        raise Refusal("illegal", "No sitting is under way.")


def call_last_round(draft: Draft) -> None:
    _must_be_playing(draft, "call the last round")
    draft.tell(e.Called("last_round"))


def end_sitting(draft: Draft) -> None:
    _must_be_playing(draft, "end the sitting")
    draft.tell(e.Called("end"))


def pause(draft: Draft, paused: bool) -> None:
    draft.must_be_host("pause the night" if paused else "resume the night")
    draft.must_be_going()
    draft.tell(e.Called("pause" if paused else "resume"))


def finish(draft: Draft) -> None:
    draft.must_be_host("finish the night")
    draft.must_be_going()
    draft.tell(e.Called("end"))
    draft.tell(e.Ended(True))


def reopen(draft: Draft) -> None:
    draft.must_be_host("reopen the night")
    if not draft.night.ended:
        raise Refusal("illegal", "This night has not finished.")
    draft.tell(e.Ended(False))
