"""From a room action to the decision that it asks for."""

from typing import assert_never

from cantina.core.errors import Refusal
from cantina.rooms import actions as a
from cantina.rooms.commands import arranging, autoplay, hosting, joining, recovery, seating, take_back
from cantina.rooms.commands.seating import JoinRequest
from cantina.rooms.decision import RoomDecision
from cantina_engine.core.text import t


def carry_out(
    action: a.RoomAction, request: JoinRequest | None, host_away_seconds: float, decision: RoomDecision
) -> None:
    """`request` is the person whom the action names, if it brings one in."""
    if action.game_no not in (None, decision.setup.game_no):
        raise Refusal(
            "stale",
            t(
                "That was for game {then}, and this table is on game {now}.",
                then=action.game_no,
                now=decision.setup.game_no,
            ),
        )
    match action:
        case a.AddSeat():
            joining.add_seat(decision, request or JoinRequest(action.name))
        case a.AddBot():
            joining.add_bot(decision, action.level)
        case a.Rename():
            arranging.rename(decision, action)
        case a.Remove():
            seating.remove(decision, action)
        case a.Reorder():
            arranging.reorder(decision, action.order)
        case a.Resign():
            seating.resign(decision, action.seat)
        case a.LendSeat():
            seating.lend_seat(decision, action)
        case a.GiveSeat():
            seating.give_seat(decision, action, request)
        case a.MoveToPhone():
            arranging.move_to_phone(decision, action)
        case a.SkipToEnd():
            hosting.skip_to_end(decision)
        case a.TakeBack():
            take_back.take_back(decision, action)
        case a.Autoplay():
            autoplay.set_autoplay(decision, action)
        case a.Plan():
            autoplay.plan(decision, action)
        case a.Knock():
            recovery.knock(decision, action)
        case a.AnswerKnock():
            recovery.answer_knock(decision, action)
        case a.Configure():
            hosting.configure(decision, action)
        case a.Start():
            hosting.start(decision)
        case a.Pause():
            hosting.pause(decision, True)
        case a.Resume():
            hosting.pause(decision, False)
        case a.End():
            hosting.end(decision, action)
        case a.UndoEnd():
            hosting.undo_end(decision)
        case a.CallLastRound():
            hosting.call_last_round(decision)
        case a.Rematch():
            hosting.rematch(decision)
        case a.Lock():
            hosting.lock(decision, action.locked)
        case a.MakeHost():
            hosting.make_host(decision, action)
        case a.TakeHost():
            hosting.take_host(decision, host_away_seconds)
        case a.PlayFor():
            hosting.play_for(decision, action)
        case a.GivePenalty():
            hosting.penalise(decision, action)
        case a.GivePardon():
            hosting.pardon(decision, action)
        case _:
            assert_never(action)
