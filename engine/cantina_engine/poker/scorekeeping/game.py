"""Mexican Poker with real cards: the app deals nothing, and keeps the score and the contracts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

from pydantic import Field, StrictBool, StrictInt

from cantina_engine.core.game import IllegalMove
from cantina_engine.core.scores import Line, Score, Standing
from cantina_engine.core.table_commands import Pardon, Penalise
from cantina_engine.core.text import t
from cantina_engine.core.values import Event, Seat
from cantina_engine.poker import narration, scoring
from cantina_engine.poker.cards import JOKER, POINTS, RANKS, SUITS, decks_for
from cantina_engine.poker.contracts import CONTRACTS, described, hand_size
from cantina_engine.poker.events import Pardoned, Penalised
from cantina_engine.poker.game import PokerGame
from cantina_engine.poker.options import CLASSIC, House, PokerRules
from cantina_engine.poker.penalties import PENALTY_POINTS, Penalty, for_view, next_number
from cantina_engine.poker.scoring import Book
from cantina_engine.poker.state import SEATS
from cantina_engine.poker.table_commands import pardon
from cantina_engine.scorepad.actions import ScoreEntry
from cantina_engine.scorepad.entries import Note
from cantina_engine.scorepad.events import GameEnded, PadEvent
from cantina_engine.scorepad.game import Scorepad
from cantina_engine.scorepad.state import Figures, Pad, Tally
from cantina_engine.scorepad.view import PadView

MOST_POINTS = 999
MOST_PENALTIES = 9

_CARD_POINTS = {**{rank: POINTS[rank + SUITS[0]] for rank in RANKS}, JOKER: POINTS[JOKER]}
_IN_PLAY = PokerGame()


class DealEntry(ScoreEntry):
    down: StrictBool = False
    penalties: Annotated[StrictInt, Field(ge=0, le=MOST_PENALTIES)] = 0

    @property
    def figures(self) -> Figures:
        return Figures(self.points, self.down, self.penalties * PENALTY_POINTS)


@dataclass(frozen=True, kw_only=True)
class PokerPad(Pad):
    result: scoring.Result | None
    rules: House
    penalties: tuple[Penalty, ...] = ()
    """Those that the host gave. The others belong to entries."""


@dataclass(frozen=True, kw_only=True)
class PokerPadView(PadView):
    result: scoring.Result | None
    rules: House
    deal: int
    contracts: tuple[int, ...]
    decks: int
    hand_sizes: tuple[int, ...]
    """The cards to deal to each seat."""
    penalties: tuple[Penalty, ...]
    """Those that the host gave."""
    needs: tuple[str, ...]
    """Each contract in words."""
    deal_sizes: tuple[int, ...]
    """The cards to deal, by deal or by contract as `rules.deal_size` has it."""
    card_points: Mapping[str, int]
    """By rank, and `JK`."""
    penalty_points: int
    most_penalties: int
    most_points: int


def _books(pad: PokerPad, tallies: Sequence[Tally]) -> Iterator[Book]:
    """The score book before the first of these deals, and after each."""
    book = Book(rules=pad.rules, contracts=(1,) * (len(tallies[0].points) if tallies else pad.seats))
    yield book
    for tally in tallies:
        marks = tuple(
            scoring.Mark(contract=contract, down=seat in tally.down, points=points, missed=seat in tally.missed)
            for seat, (contract, points) in enumerate(zip(book.contracts, tally.points, strict=True))
        )
        contracts = scoring.next_contracts(book.contracts, marks, pad.rules)
        book = replace(book, deals=(*book.deals, marks), contracts=contracts)
        yield book


def _book(pad: PokerPad) -> Book:
    *_, book = _books(pad, pad.tallies)
    entered = (
        Penalty(number=0, deal=deal, seat=seat, points=points, reason="", cause="entered")
        for deal, tally in enumerate(pad.tallies, 1)
        for seat, points in enumerate(tally.penalties)
        if points
    )
    return replace(book, penalties=(*pad.penalties, *entered), left=pad.forfeited)


class PokerScorepad(Scorepad[PokerRules, PokerPad, DealEntry, PokerPadView]):
    unit = "deal"
    action_type = Annotated[DealEntry, Field(discriminator="type")]
    event_type = Annotated[PadEvent | GameEnded[scoring.Result] | Penalised | Pardoned, Field(discriminator="type")]
    state_type = PokerPad
    browser_types: ClassVar[Mapping[str, Any]] = {"View": PokerPadView, "VisibleEvent": Note, "Action": DealEntry}

    def seat_range(self, rules: PokerRules | House) -> range:
        return SEATS

    def seats_for(self, pad: PokerPad) -> range:
        return self.seat_range(pad.rules)

    def set_up(self, rules: PokerRules, seats: int) -> PokerPad:
        return PokerPad(round=1, to_move=None, result=None, seats=seats, rules=House.of(rules))

    def constants(self) -> Mapping[str, Any]:
        return {
            "decks": {seats: decks_for(seats) for seats in self.seat_range(CLASSIC)},
            "needs": [described(slots) for slots in CONTRACTS.values()],
            "deal_sizes": [hand_size(number, number, CLASSIC) for number in range(1, scoring.MOST_DEALS + 1)],
            "card_points": _CARD_POINTS,
            "penalty_points": PENALTY_POINTS,
            "most_penalties": MOST_PENALTIES,
            "most_points": MOST_POINTS,
        }

    def check(self, pad: PokerPad, entry: DealEntry) -> None:
        if entry.points is None and entry.down:
            raise IllegalMove(t("A player who missed the deal cannot have been down."))
        if (entry.points or 0) > MOST_POINTS:
            raise IllegalMove(t("No hand holds that much: a deal’s score is {most} at most.", most=MOST_POINTS))

    def length(self, pad: PokerPad, tallies: Sequence[Tally]) -> int:
        at_the_latest = pad.rules.contracts if pad.rules.advance == "everyone" else scoring.MOST_DEALS
        return next((len(book.deals) for book in _books(pad, tallies) if scoring.is_over(book)), at_the_latest)

    def result(self, pad: PokerPad, early: bool) -> scoring.Result:
        return scoring.result(_book(pad), early)

    def lines(self, pad: PokerPad) -> Sequence[Line]:
        return scoring.sheet(_book(pad))

    def penalty(self, pad: PokerPad, command: Penalise | Pardon) -> Event:
        if isinstance(command, Pardon):
            return pardon(replace(_book(pad), penalties=pad.penalties), command.penalty)
        if command.seat not in pad.present:
            raise IllegalMove(t("Nobody is playing in that seat."))
        number, reason = next_number(pad.penalties), command.reason.strip()
        given = Penalty(
            number=number, deal=pad.round, seat=command.seat, points=PENALTY_POINTS, reason=reason, cause="host"
        )
        return Penalised(penalty=given)

    def evolve(self, state: PokerPad, event: Event) -> PokerPad:
        match event:
            case Penalised():
                state = replace(state, penalties=(*state.penalties, event.penalty))
            case Pardoned():
                book = Book(rules=state.rules, contracts=(), penalties=state.penalties)
                state = replace(state, penalties=scoring.pardoned(book, event.penalty.number).penalties)
        return super().evolve(state, event)

    def witness(self, event: Event, viewer: Seat | None) -> Note | None:
        if isinstance(event, Penalised | Pardoned) and (seen := narration.witness(event, viewer)):
            return Note(type=event.type, says=seen.says)
        if isinstance(event, GameEnded):
            return Note(type=event.type, says=narration.result_told(event.result))
        return super().witness(event, viewer)

    def scores(self, event: Event) -> Sequence[Score]:
        return _IN_PLAY.scores(event) if isinstance(event, Penalised | Pardoned) else super().scores(event)

    def points_by_round(self, state: PokerPad, seat: Seat) -> tuple[int | None, ...]:
        def given(deal: int) -> int:
            theirs = (each for each in state.penalties if (each.deal, each.seat) == (deal, seat))
            return sum(each.points for each in theirs if not each.pardoned)

        entered = enumerate(super().points_by_round(state, seat), 1)
        return tuple(None if points is None else points + given(deal) for deal, points in entered)

    def standing(self, state: PokerPad) -> Standing:
        return scoring.standing(_book(state), state.round, self.waiting_for(state), state.result)

    def view(self, state: PokerPad, viewer: Seat | None, coach: bool = False) -> PokerPadView:
        rules, book = state.rules, _book(state)
        contracts = scoring.shown_contracts(book)
        return PokerPadView(
            **self.shown(state),
            scores=scoring.rows(book),
            totals=scoring.totals(book),
            rules=rules,
            deal=state.round,
            contracts=contracts,
            decks=decks_for(len(state.present), state.seats),
            hand_sizes=tuple(hand_size(state.round, contract, rules) for contract in contracts),
            penalties=for_view(state.penalties),
            needs=tuple(described(CONTRACTS[number]) for number in range(1, rules.contracts + 1)),
            deal_sizes=tuple(hand_size(number, number, rules) for number in range(1, scoring.MOST_DEALS + 1)),
            card_points=_CARD_POINTS,
            penalty_points=PENALTY_POINTS,
            most_penalties=MOST_PENALTIES,
            most_points=MOST_POINTS,
        )
