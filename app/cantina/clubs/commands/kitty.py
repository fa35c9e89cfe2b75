"""The kitty: choosing its keeper and goal, chipping in, and spending."""

from cantina.clubs import events as e
from cantina.clubs.commands import ledger
from cantina.clubs.decision import ClubDecision
from cantina.clubs.entries import KittyChange
from cantina.clubs.model import Club, Kitty
from cantina.core.errors import Refusal
from cantina.core.money import show_amount
from cantina_engine import definitions
from cantina_engine.core.text import t

_KEEPERS_REMEMBERED = 10


def keeper_of(club: Club) -> str:
    if club.kitty is None:
        raise Refusal("illegal", t("This club has no kitty yet. An admin can start one."))
    return club.people.known_as(club.kitty.keeper)


def must_allow_share(club: Club | None, game: str) -> None:
    """Asked before a game is played for the kitty."""
    if club is None:
        raise Refusal("illegal", t("Only a club’s game can be played for a kitty."))
    keeper_of(club)
    if not definitions()[game].for_money:
        why = t("{game} is not played for money, so it has nothing for the kitty.", game=definitions()[game].title)
        raise Refusal("illegal", why)


def configure(decision: ClubDecision, keeper_id: str, goal: int | None, purpose: str | None) -> None:
    by, club = decision.writer(), decision.club
    was = keeper_of(club) if club.kitty else None
    if by.id != was:
        decision.admin(t("Only an admin or its keeper can set up the kitty."))
    keeper = decision.people.member(keeper_id)
    if keeper.retired and keeper.id != was:
        raise Refusal("illegal", t("{name} is retired, so cannot keep the kitty.", name=keeper.name))
    former = club.kitty.former if club.kitty else ()
    if was and was != keeper.id:
        former = (*former, (was, decision.moment.now))[-_KEEPERS_REMEMBERED:]
    decision.emit(e.KittySet(Kitty(keeper=keeper.id, goal=goal, purpose=purpose, former=former)))
    if was:
        ledger.hand_over(decision, was, keeper.id, club.in_kitty, by.id)
        ledger.replan(decision)


def chip_in(decision: ClubDecision, member_id: str, amount: int, request: str, note: str | None) -> None:
    """The money has been handed to the keeper, so nobody owes it."""
    by = decision.writer()
    change = KittyChange(amount, keeper_of(decision.club), decision.people.member(member_id).id)
    ledger.post(decision, "chip_in", kitty=change, by=by.id, note=note, request=request)


def spend(decision: ClubDecision, amount: int, request: str, note: str | None) -> None:
    by, club = decision.writer(), decision.club
    change = KittyChange(-amount, keeper_of(club))
    if amount > club.in_kitty:
        held = show_amount(club.in_kitty, club.charter.currency)
        raise Refusal("illegal", t("The kitty holds only {amount}. Chip in the rest first.", amount=held))
    ledger.post(decision, "spend", kitty=change, by=by.id, note=note, request=request)
