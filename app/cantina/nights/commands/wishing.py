"""A host's wishes about who sits where. They hold from the next time that tables are drawn."""

from cantina.clubs.wishes import MOST_WISHES, Wish
from cantina.core.errors import Refusal
from cantina.nights import actions as a
from cantina.nights import events as e
from cantina.nights.decision import NightDecision
from cantina_engine.core.text import t


def keep_seats(decision: NightDecision, action: a.KeepSeats) -> None:
    _must_be_host(decision)
    people = tuple(sorted({decision.guest(guest).id for guest in action.guests}))
    if len(people) < 2:
        raise Refusal("illegal", t("Choose two or more different guests."))
    _add(decision, Wish("apart" if action.type == "keep_apart" else "together", people))


def stay(decision: NightDecision, action: a.Stay) -> None:
    _must_be_host(decision)
    _add(decision, Wish("stay", (decision.guest(action.guest).id,), action.table))


def _add(decision: NightDecision, wish: Wish) -> None:
    """It takes the place of any other wish about exactly these people."""
    night = decision.night
    replaced = tuple(old for old, here in night.wishes_here.items() if here.people == wish.people)
    if len(night.wishes) - len(replaced) >= MOST_WISHES:
        raise Refusal("illegal", t("A night takes {most} seating wishes at most.", most=MOST_WISHES))
    # A member's wish outlasts their place on tonight's list.
    lasting = wish.renamed(lambda guest: night.guests[guest].member or guest)
    decision.emit(e.Wished((lasting or wish,), replaced))


def drop(decision: NightDecision, wish: str) -> None:
    _must_be_host(decision)
    decision.emit(e.Wished(dropped=tuple(each for each in decision.night.wishes if each.id == wish)))


def _must_be_host(decision: NightDecision) -> None:
    decision.must_be_host(t("Only a host can change the seating wishes."))
