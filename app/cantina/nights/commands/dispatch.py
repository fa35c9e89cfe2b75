"""From a night's action to the decision that it asks for."""

from typing import assert_never

from cantina.nights import actions as a
from cantina.nights.commands import access, correcting, door, drawing, membership, placing, planning, sittings, wishing
from cantina.nights.decision import NightDecision


def carry_out(
    action: a.NightAction, members: membership.Members, room_ids: sittings.RoomIds, decision: NightDecision
) -> None:
    match action:
        case a.Configure():
            planning.configure(decision, action)
        case a.AddGuests():
            door.add_guests(decision, action, members)
        case a.Tick():
            door.tick(decision, action)
        case a.TickPayments():
            correcting.tick_payments(decision, action)
        case a.KeepSeats():
            wishing.keep_seats(decision, action)
        case a.Stay():
            wishing.stay(decision, action)
        case a.DropWish():
            wishing.drop(decision, action.wish)
        case a.AddMinutes():
            sittings.add_minutes(decision, action.minutes)
        case a.EnterTotals():
            correcting.enter_totals(decision, action)
        case a.Rename():
            door.rename(decision, action, members)
        case a.Remove():
            door.remove(decision, action)
        case a.MakeHost():
            door.make_host(decision, action)
        case a.MarkMember():
            membership.mark_member(decision, action, members)
        case a.Knock():
            access.knock(decision, action)
        case a.AnswerKnock():
            access.answer_knock(decision, action)
        case a.Lock():
            door.lock(decision, action.locked)
        case a.DrawTables():
            drawing.draw_tables(decision, action)
        case a.PlanSeating():
            drawing.plan_for_print(decision, action)
        case a.Move():
            placing.move(decision, action)
        case a.Swap():
            placing.swap(decision, action)
        case a.SetMode():
            placing.set_mode(decision, action)
        case a.Excuse():
            placing.excuse(decision, action)
        case a.Rejoin():
            placing.rejoin(decision, action)
        case a.LendSeat():
            placing.hand_to_bot(decision, action.guest, "lend")
        case a.OpenTable():
            sittings.open_table(decision, action, room_ids)
        case a.Correct():
            correcting.correct(decision, action)
        case a.OnStoppedTable(type="reopen_table"):
            correcting.reopen_table(decision, action.room)
        case a.OnStoppedTable():
            correcting.count_table(decision, action.room)
        case a.Stop():
            (sittings.finish if action.type == "finish" else sittings.end_sitting)(decision, action)
        case a.Step():
            _step(decision, action, room_ids)
        case _:
            assert_never(action)


def _step(decision: NightDecision, step: a.Step, room_ids: sittings.RoomIds) -> None:
    match step.type:
        case "start":
            sittings.start(decision, room_ids)
        case "last_round":
            sittings.call_last_round(decision)
        case "pause" | "resume":
            sittings.pause(decision, step.type == "pause")
        case "reopen":
            sittings.reopen(decision)
        case "show_seating":
            drawing.show_seating(decision)
        case _:
            assert_never(step.type)
