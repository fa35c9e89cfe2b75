"""What follows from naming a round's loser, and from thinking better of it."""

from collections import Counter
from collections.abc import Iterable

from cantina_engine.core.chance import Chance
from cantina_engine.core.decision import Decided, Decision, decided
from cantina_engine.core.game import IllegalMove, Overtaken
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
from cantina_engine.core.text import joined, t, who
from cantina_engine.core.values import Seat
from cantina_engine.mexico import scoring
from cantina_engine.mexico.events import LastRoundCalled
from cantina_engine.mexico.options import check_head_count
from cantina_engine.mexico.scorekeeping.actions import Lost, Undo
from cantina_engine.mexico.scorekeeping.events import (
    Amended,
    CalledOff,
    EndUndone,
    Opened,
    Recorded,
    Reopened,
    TabEvent,
)
from cantina_engine.mexico.scorekeeping.evolve import bank_after, booked, evolve
from cantina_engine.mexico.scorekeeping.narration import losers_of
from cantina_engine.mexico.scorekeeping.state import Amendment, Departure, Loss, Step, Tab
from cantina_engine.mexico.state import Bank, Payment

TabDecided = Decided[Tab, TabEvent]


def start(state: Tab, chance: Chance) -> TabDecided:
    check_head_count(len(state.bank.money))
    return decided(state, evolve, Opened())


def decide(state: Tab, seat: Seat, action: Lost | Undo, chance: Chance) -> TabDecided:
    return _undo(state, seat, action) if isinstance(action, Undo) else _record(state, seat, action)


def _record(tab: Tab, by: Seat, entry: Lost) -> TabDecided:
    losers = (entry.loser,) if isinstance(entry.loser, int) else entry.loser
    for loser in losers:
        if loser not in range(len(tab.bank.money)):
            raise IllegalMove(t("Nobody in this game has seat {seat}.", seat=loser))
    if len(set(losers)) < len(losers):
        raise IllegalMove(t("Name each loser once."))
    losses = tab.losses
    entry_id = entry.known_as(len(losses) + 2 * len(tab.amendments))
    loss = Loss(id=entry_id, by=by, losers=losers, increments=entry.increments)
    if entry.before is not None:
        place = next((round_no for round_no, later in enumerate(losses, 1) if later.id == entry.before), None)
        if place is None:
            raise Overtaken(t("The round that this one came before has been changed since."))
        return _amend(tab, Amendment(by=by, round=place, was=None, now=loss))
    round_no = entry.round or _round_of(tab, entry.replaces) or len(losses) + 1

    if round_no <= len(losses):
        held = losses[round_no - 1]
        if set(held.losers) == set(losers) and held.increments == loss.increments:
            return decided(tab, evolve)
        if entry.replaces != held.id:
            raise Overtaken(_recorded_already(tab, round_no))
        return _amend(tab, Amendment(by=by, round=round_no, was=held, now=loss))

    if tab.result:
        raise entry.too_late(t("The game is over."))
    if round_no > tab.round or entry.replaces is not None:
        for undone in reversed(tab.amendments):
            if undone.round == tab.round and undone.now is None:
                why = t(
                    "{by} had taken back round {round}, so the table is on that round.",
                    by=who(undone.by),
                    round=tab.round,
                )
                raise Overtaken(why.you(undone.by, "You had taken back round {round}, so the table is on that round."))
        raise entry.too_late(t("Round {round} has no loser yet.", round=tab.round))
    try:
        return _settled(tab, Recorded(step=_step(tab.bank, tab.leader, round_no, loss)))
    except IllegalMove as error:
        raise entry.too_late(error.text) from None


def _undo(tab: Tab, by: Seat, entry: Undo) -> TabDecided:
    losses = tab.losses
    for undone in tab.amendments:
        same_round = entry.replaces is None and undone.round == entry.round and undone.round > len(losses)
        # Ids are each device's own, so two entries may share one.
        same_entry = undone.was and undone.was.id == entry.replaces and entry.round in (None, undone.round)
        if undone.now is None and (same_entry or same_round):
            return decided(tab, evolve)
    if not losses:
        raise entry.too_late(t("No round has been recorded, so there is nothing to undo."))
    if entry.replaces not in (None, losses[-1].id) or entry.round not in (None, len(losses)):
        raise Overtaken(_recorded_already(tab, len(losses)))
    return _amend(tab, Amendment(by=by, round=len(losses), was=losses[-1], now=None))


def obey(state: Tab, order: TableCommand, chance: Chance) -> TabDecided:
    if state.result:
        raise IllegalMove(t("The game is over."))
    match order:
        case Leave(seat):
            departure = Departure(seat=seat)
            if seat not in range(len(state.bank.money)) or any(step.cause == departure for step in state.steps):
                raise IllegalMove(t("Nobody is playing in that seat."))
            return _settled(state, Recorded(step=_step(state.bank, state.leader, state.round, departure)))
        case EndEarly(pot):
            return _settled(state, CalledOff(pot=pot))
        case LastRound():
            if state.final_round == state.round:
                raise IllegalMove(t("This is already the last round."))
            return decided(state, evolve, LastRoundCalled(round=state.round))
        case Join():
            raise IllegalMove(t("The stakes are already on the table. A latecomer joins the next game."))
        case Penalise() | Pardon():
            raise IllegalMove(t("Mexico has no penalties."))
        case FinishTurn():
            raise IllegalMove(t("The app rolls nothing at a real table: roll for them, and record who lost."))


def undo_end(state: Tab) -> TabDecided:
    if not (state.result and state.result.early):
        raise IllegalMove(t("This game was not ended early, so there is nothing to take back."))
    still_to_come = state.final_round is not None and state.final_round > len(state.losses)
    undone = EndUndone(final_round=state.final_round if still_to_come else state.rules.rounds)
    return _settled(state, undone, Reopened(payout=state.bank.payout))


def _round_of(tab: Tab, entry_id: str | None) -> int | None:
    """The round for which this entry was made, whether or not it is still in force."""
    made = [*enumerate(tab.losses, 1), *((each.round, each.was) for each in tab.amendments)]
    return next((round_no for round_no, loss in made if loss and loss.id == entry_id), None)


def _recorded_already(tab: Tab, round_no: int) -> str:
    held = tab.losses[round_no - 1]
    says = t(
        "{by} had already recorded round {round} as lost by {losers}.",
        by=who(held.by),
        round=round_no,
        losers=losers_of(held),
    )
    return says.you(held.by, "You had already recorded round {round} as lost by {losers}.")


def _step(bank: Bank, leader: Seat | None, round_no: int, cause: Loss | Departure) -> Step:
    if isinstance(cause, Departure) and not bank.money[cause.seat]:
        return Step(cause=cause, round=round_no, paid=(), out=(), leader=leader)
    if len(bank.still_in()) == 1:
        raise IllegalMove(t("The game was over before round {round}.", round=round_no))
    if isinstance(cause, Departure):
        pay_in = scoring.resignation(round_no, cause.seat, bank.money[cause.seat])
    else:
        for loser in cause.losers:
            if not bank.money[loser]:
                why = t(
                    "Round {round} cannot go against {player}, already out by then.", round=round_no, player=who(loser)
                )
                raise IllegalMove(why.you(loser, "Round {round} cannot go against you, already out by then."))
        pay_in = scoring.charge(bank, round_no, cause.losers, cause.increments * bank.increment)
        rolling_order = bank.still_in(cause.losers[0] if leader is None else leader)
        leader = next(seat for seat in rolling_order if seat in cause.losers)
    still_in = scoring.pay_in(bank, pay_in).still_in(leader or 0)
    if not still_in:
        raise IllegalMove(t("Round {round} cannot put everyone out: the tied players roll off.", round=round_no))
    next_leader = None if leader is None else still_in[0]
    return Step(cause=cause, round=round_no, paid=pay_in.paid, out=pay_in.out, leader=next_leader)


def _amend(tab: Tab, amendment: Amendment) -> TabDecided:
    kept = next(
        at for at, step in enumerate(tab.steps) if step.round == amendment.round and isinstance(step.cause, Loss)
    )
    before, was = tab.steps[:kept], tab.steps[kept:]
    bank, leader, round_no = bank_after(tab, before), before[-1].leader if before else None, amendment.round
    steps: list[Step] = []
    later = was[1:] if amendment.was else was
    for cause in filter(None, [amendment.now, *(step.cause for step in later)]):
        try:
            step = _step(bank, leader, round_no, cause)
        except IllegalMove as error:
            if cause is amendment.now:
                raise
            why = [t("That change does not fit what came later."), error.text, t("Put that right first.")]
            raise IllegalMove(joined(why)) from None
        steps.append(step)
        bank, leader, round_no = booked(bank, [step]), step.leader, round_no + isinstance(cause, Loss)
    if tab.final_round and round_no - 1 > tab.final_round:
        raise IllegalMove(t("The game was over before round {round}.", round=tab.final_round + 1))
    old, new = _payments(was), _payments(steps)
    refunded, charged = tuple((old - new).elements()), tuple((new - old).elements())
    amended = Amended(amendment=amendment, kept=kept, steps=tuple(steps), refunded=refunded, charged=charged)
    return _settled(tab, *([Reopened(payout=tab.bank.payout)] if tab.result else []), amended)


def _payments(steps: Iterable[Step]) -> Counter[Payment]:
    return Counter(payment for step in steps for payment in step.paid)


def _settled(tab: Tab, *events: TabEvent) -> TabDecided:
    """These events, and the end of the game if they bring it."""
    decision = Decision[Tab, TabEvent](tab, evolve)
    decision.emit(*events)
    tab = decision.state
    if len(tab.bank.still_in()) == 1:
        decision.emit(scoring.end(tab.bank, "won"))
    elif tab.called_off:
        decision.emit(scoring.end(tab.bank, tab.called_off, early=True))
    elif len(tab.losses) == tab.final_round:
        decision.emit(scoring.end(tab.bank, "share", early=tab.final_round != tab.rules.rounds))
    return decision.events
