"""A player's turn: what may be done, and what comes of it."""

from cantina_engine.core.chance import Chance
from cantina_engine.core.decision import Decided, decided
from cantina_engine.core.game import IllegalMove
from cantina_engine.core.text import Text, t, who
from cantina_engine.core.values import Seat
from cantina_engine.mexico.actions import ROLL, STAND, MexicoAction, Roll, Stand
from cantina_engine.mexico.dice import FACES, FREE_ROLL, KEEPABLE, MEXICO, keepable, read
from cantina_engine.mexico.events import MexicoEvent, Rolled
from cantina_engine.mexico.evolve import evolve
from cantina_engine.mexico.options import check_head_count
from cantina_engine.mexico.rounds import MexicoDecision, begin_opening, end_turn
from cantina_engine.mexico.state import MexicoState, TakenOver

_KEEP = {face: Roll(keep=face) for face in KEEPABLE}


def start(state: MexicoState, chance: Chance) -> Decided[MexicoState, MexicoEvent]:
    seats = state.bank.still_in()
    check_head_count(len(seats))
    return decided(state, evolve, begin_opening(state.bank, seats, "start"))


def may_stand(state: MexicoState) -> bool:
    return state.turn.roll is not None and not state.turn.free


def may_keep(state: MexicoState) -> int | None:
    """The face that the player to move may leave on the table."""
    if state.rules.hold and state.turn.roll and state.throw:
        return keepable(state.throw.dice, state.throw.held)
    return None


def legal(state: MexicoState, seat: Seat) -> list[MexicoAction]:
    if seat != state.to_move:
        return []
    actions: list[MexicoAction] = [ROLL]
    if face := may_keep(state):
        actions.append(_KEEP[face])
    if may_stand(state):
        actions.append(STAND)
    return actions


def decide(state: MexicoState, seat: Seat, action: MexicoAction, chance: Chance) -> Decided[MexicoState, MexicoEvent]:
    if seat != state.to_move:
        raise IllegalMove(_why_not_your_turn(state, seat))
    if isinstance(action, Roll):
        _check_keep(state, action.keep)
        _check_dice(state, action)
    decision = MexicoDecision(state, evolve)
    play(decision, seat, action, chance)
    return decision.events


def play(
    decision: MexicoDecision, seat: Seat, action: MexicoAction, chance: Chance, taken_over: TakenOver | None = None
) -> None:
    """Carry out a move. Dice that were not typed in are rolled here."""
    state = decision.state
    if isinstance(action, Stand):
        if state.turn.roll is None:
            raise IllegalMove(t("There is nothing to stand on yet: roll first."))
        if not may_stand(state):
            raise IllegalMove(t("A 31 is free at this table, and has to be rolled again."))
        end_turn(decision, seat, state.turn.roll, stood=True, taken_over=taken_over)
        return

    faces = list(action.dice or (chance.die() for _ in range(dice_to_roll(state.round, action.keep))))
    if action.keep:
        faces.append(action.keep)
    dice = tuple(sorted(faces, reverse=True))
    roll = read(dice) if state.round else dice[0]
    free = roll == FREE_ROLL and state.rules.free_31
    used = state.turn.used + (not free)
    rolled = Rolled(
        seat=seat,
        dice=dice,
        roll=roll,
        used=used,
        held=action.keep,
        free=free,
        typed=bool(action.dice),
        taken_over=taken_over,
        hundreds=state.rules.hundreds,
    )
    decision.emit(rolled)
    if roll == MEXICO or used == state.bout.allowed:
        end_turn(decision, seat, roll, stood=False, taken_over=taken_over)


def dice_to_roll(round_no: int, keep: int | None) -> int:
    return 2 if round_no and keep is None else 1


def why_nobody_moves(state: MexicoState) -> Text:
    return t("The game is over.") if state.result else t("The game has not started.")


def _why_not_your_turn(state: MexicoState, seat: Seat) -> str:
    if state.to_move is None:
        return why_nobody_moves(state)
    if seat in range(len(state.bank.lives)) and not state.bank.lives[seat]:
        return t("You have no money left, so you are out of this game.")
    return t("It is {player}’s turn.", player=who(state.to_move))


def _check_keep(state: MexicoState, face: int | None) -> None:
    if face is None or face == may_keep(state):
        return
    if not state.rules.hold:
        raise IllegalMove(t("Keeping a die is not a rule at this table: roll both."))
    if state.turn.roll is None or state.throw is None:
        raise IllegalMove(t("There is no die to keep yet: roll first."))
    if face not in KEEPABLE:
        raise IllegalMove(t("Only a die showing 1 or 2 may be kept."))
    if face not in state.throw.dice:
        raise IllegalMove(t("Neither die shows a {face}.", face=face))
    raise IllegalMove(
        t("That {face} was kept for the last roll, and the same die may not be kept twice running.", face=face)
    )


def _check_dice(state: MexicoState, action: Roll) -> None:
    if not state.rules.real_dice:
        if action.dice is not None:
            raise IllegalMove(t("The app rolls the dice at this table, so they cannot be typed in."))
        return
    if action.dice is None or len(action.dice) != dice_to_roll(state.round, action.keep):
        if state.round == 0:
            raise IllegalMove(t("Roll one real die for the lead, and enter its face."))
        if action.keep:
            raise IllegalMove(t("With the {face} kept, enter the face of the other die alone.", face=action.keep))
        raise IllegalMove(t("Roll two real dice, and enter both faces."))
    if any(face not in FACES for face in action.dice):
        raise IllegalMove(t("A die shows 1 to 6."))
