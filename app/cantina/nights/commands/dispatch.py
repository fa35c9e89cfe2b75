"""From a night's action to the decision that it asks for."""

from typing import assert_never

from cantina.nights import actions as a
from cantina.nights.commands import correcting, door, placing, planning, sittings
from cantina.nights.decision import Draft


def carry_out(action: a.NightAction, members: door.Members, room_ids: sittings.RoomIds, draft: Draft) -> None:
    match action:
        case a.Configure():
            planning.configure(draft, action)
        case a.AddGuests():
            door.add_guests(draft, action.names, members)
        case a.Rename():
            door.rename(draft, action, members)
        case a.Remove():
            door.remove(draft, action)
        case a.MakeHost():
            door.make_host(draft, action)
        case a.Knock():
            door.knock(draft, action)
        case a.AnswerKnock():
            door.answer_knock(draft, action)
        case a.Lock():
            door.lock(draft, action.locked)
        case a.DrawTables():
            placing.draw_tables(draft, action.reseat)
        case a.Move():
            placing.move(draft, action)
        case a.Swap():
            placing.swap(draft, action)
        case a.SetMode():
            placing.set_mode(draft, action)
        case a.Excuse():
            placing.excuse(draft, action)
        case a.Rejoin():
            placing.rejoin(draft, action)
        case a.LendSeat():
            placing.hand_to_bot(draft, action.guest, "lend")
        case a.OpenTable():
            sittings.open_table(draft, action, room_ids)
        case a.Correct():
            correcting.correct(draft, action)
        case a.Step():
            _step(draft, action, room_ids)
        case _:
            assert_never(action)


def _step(draft: Draft, step: a.Step, room_ids: sittings.RoomIds) -> None:
    match step.type:
        case "start":
            sittings.start(draft, room_ids)
        case "last_round":
            sittings.call_last_round(draft)
        case "end_sitting":
            sittings.end_sitting(draft)
        case "pause" | "resume":
            sittings.pause(draft, step.type == "pause")
        case "finish":
            sittings.finish(draft)
        case "reopen":
            sittings.reopen(draft)
        case _:
            assert_never(step.type)
