"""From a room action to the decision that it asks for."""

from typing import assert_never

from cantina.rooms import actions as a
from cantina.rooms.commands import arranging, hosting, joining, recovery, seating
from cantina.rooms.commands.seating import Guest
from cantina.rooms.decision import Draft


def carry_out(action: a.RoomAction, guest: Guest | None, host_away_seconds: float, draft: Draft) -> None:
    """`guest` is the person whom the action names, if it brings one in."""
    match action:
        case a.AddSeat():
            joining.add_seat(draft, guest or Guest(action.name))
        case a.AddBot():
            joining.add_bot(draft, action.level)
        case a.Rename():
            arranging.rename(draft, action)
        case a.Remove():
            seating.remove(draft, action)
        case a.Reorder():
            arranging.reorder(draft, action.order)
        case a.Resign():
            seating.resign(draft, action.seat)
        case a.LendSeat():
            seating.lend_seat(draft, action)
        case a.GiveSeat():
            seating.give_seat(draft, action, guest)
        case a.Knock():
            recovery.knock(draft, action)
        case a.AnswerKnock():
            recovery.answer_knock(draft, action)
        case a.Configure():
            hosting.configure(draft, action)
        case a.Start():
            hosting.start(draft)
        case a.Pause():
            hosting.pause(draft, True)
        case a.Resume():
            hosting.pause(draft, False)
        case a.End():
            hosting.end(draft, action)
        case a.CallLastRound():
            hosting.call_last_round(draft)
        case a.Rematch():
            hosting.rematch(draft)
        case a.Lock():
            hosting.lock(draft, action.locked)
        case a.MakeHost():
            hosting.make_host(draft, action)
        case a.TakeHost():
            hosting.take_host(draft, host_away_seconds)
        case a.PlayFor():
            hosting.play_for(draft, action)
        case a.GivePenalty():
            hosting.penalise(draft, action)
        case a.GivePardon():
            hosting.pardon(draft, action)
        case _:
            assert_never(action)
