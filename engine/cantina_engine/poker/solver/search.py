"""Finds a contract in a hand exactly, or the nearest that the hand comes to one.

Each meld is aimed at a *shape*: a rank for a set, a stretch of ranks (and a suit) for a run. Once the shapes are
chosen, wilds are interchangeable, so only two numbers matter: how many other cards find a place, and how many more
the melds must have that are not wild. A branch-and-bound search chooses the shapes, with sets of cards as bit masks.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from cantina_engine.poker.actions import Proposal
from cantina_engine.poker.cards import DECK, HIGH_ACE, JOKER, RANK, SUITS, WILDS, Card, Face, face, known, naturals
from cantina_engine.poker.contracts import CONTRACTS, Slot
from cantina_engine.poker.melds import Kind
from cantina_engine.poker.options import CLASSIC, House, PokerRules
from cantina_engine.poker.solver.matching import share_out


@dataclass(frozen=True, kw_only=True)
class Planned:
    """One slot, filled as far as it goes."""

    kind: Kind
    low: int | None
    cards: tuple[Card | None, ...]
    faces: tuple[Face, ...]

    def proposal(self) -> Proposal:
        return Proposal(kind=self.kind, cards=tuple(filter(None, self.cards)), low=self.low)


@dataclass(frozen=True)
class Shortfall:
    short: int
    """The fewest further cards that would make the contract."""
    melds: tuple[Planned, ...]
    helps: tuple[Card, ...]
    """Every card that would bring `short` down by one. The joker stands for any wild."""


class Shape(NamedTuple):
    low: int | None
    faces: tuple[Face, ...]


class Aim(NamedTuple):
    """A shape, with the cards of the hand that fit each place for which there are any."""

    shape: Shape
    wants: list[int]


class Choice(NamedTuple):
    """A shape for each slot, and how far the hand goes with them."""

    aims: tuple[Aim, ...]
    short: int
    placed: int
    """The cards with a place, wilds apart."""


@cache
def shapes(slot: Slot, lowest_rank: int) -> tuple[Shape, ...]:
    """Highest first, so that between equal choices the costly cards are melded."""
    if slot.kind == "set":
        return tuple(Shape(None, (face(rank),) * slot.size) for rank in range(HIGH_ACE, 2, -1))
    return tuple(
        Shape(low, tuple(face(rank, suit) for rank in range(low, low + slot.size)))
        for low in range(HIGH_ACE + 1 - slot.size, lowest_rank - 1, -1)
        for suit in (SUITS if slot.kind == "straight_flush" else [""])
    )


@cache
def cards_for(wanted: Face) -> frozenset[Card]:
    """The cards, wilds apart, that fit a place."""
    return frozenset(card for card in RANK if wanted in (card, card[:-1]))


class Search:
    """The ways in which one hand can be aimed at some slots, among which runs come before sets."""

    def __init__(self, cards: Sequence[Card], slots: Sequence[Slot], rules: House) -> None:
        self.cards, self.slots, self.rules = cards, slots, rules
        self.plain = naturals(cards)
        self.holding = _holding(self.plain)
        self.to_place = sum(slot.size for slot in slots) - (len(cards) - len(self.plain))
        """The places that are left once every wild has one."""
        self._least = [rules.fewest_naturals(slot.size) for slot in slots]
        aims = {slot: self._aims(slot) for slot in set(slots)}
        self._options = [aims[slot] for slot in slots]
        self._twins = [slots[index + 1 :].count(slot) for index, slot in enumerate(slots)]
        self._bar = (0, 0)

    def best(self) -> Choice:
        """The choice that is fewest cards short and, among those, needs the fewest wilds."""
        self._bar = (sum(slot.size for slot in self.slots) + 1, 0)
        for choice in self._walk():
            best, self._bar = choice, (choice.short, -choice.placed)
        return best

    def within(self, short: int) -> Iterator[Choice]:
        """Every choice that is at most so many cards short."""
        self._bar = (short, 1)
        return self._walk()

    def fill(self, choice: Choice) -> tuple[Planned, ...]:
        wilds = [card for card in self.cards if card in WILDS]
        wants = [[self.holding.get(wanted, 0) for wanted in aim.shape.faces] for aim in choice.aims]
        planned = []
        for slot, aim, least, held in zip(
            self.slots, choice.aims, self._least, share_out(wants, self._least), strict=True
        ):
            low, faces = aim.shape
            cards = [self.plain[bit.bit_length() - 1] if bit else None for bit in held]
            # Only a wild can be the 2, so that gap is filled first.
            gaps = sorted((gap for gap, bit in enumerate(held) if not bit), key=lambda gap: faces[gap][0] != "2")
            for gap in gaps[: min(len(wilds), slot.size - least)]:
                cards[gap] = wilds.pop()
            planned.append(Planned(kind=slot.kind, low=low, cards=tuple(cards), faces=faces))
        return tuple(planned)

    def needs(self, choice: Choice) -> tuple[set[Card], set[Face]]:
        """The cards that a choice can spare, and what its empty places call for. Wilds are left out of both."""
        free, gaps = -1, set()
        for aim in choice.aims:
            for wanted in aim.shape.faces:
                if fitting := self.holding.get(wanted, 0) & free:
                    free ^= fitting & -fitting
                else:
                    gaps.add(wanted)
        return {card for index, card in enumerate(self.plain) if free >> index & 1}, gaps

    def helps(self, short: int) -> set[Card]:
        """The cards that would leave the hand less than `short` short, which must be its best."""
        helps: set[Card] = set()
        wild_may_help = self.to_place > sum(self._least)
        for choice in self.within(short):
            _, gaps = self.needs(choice)
            new = {JOKER}.union(*map(cards_for, gaps)) - helps
            if new and self._lacking(aim.wants for aim in choice.aims) == short:
                # It is cards that are not wild that are lacking, and in particular melds.
                new = {card for card in new - {JOKER} if self._lacking_with(card, choice) < short}
            helps |= new
            if len(helps) == len(RANK) + wild_may_help:
                break
        return helps

    def _aims(self, slot: Slot) -> list[Aim]:
        holding = self.holding
        aims = []
        for shape in shapes(slot, self.rules.lowest_rank):
            wants = [holding[wanted] for wanted in shape.faces if wanted in holding]
            aims.append(Aim(shape, wants[: wants[0].bit_count()] if wants and shape.low is None else wants))
        return sorted(aims, key=lambda aim: -len(aim.wants))

    def _walk(
        self, chosen: tuple[Aim, ...] = (), start: int = 0, free: int = -1, placed: int = 0, lacking: int = 0
    ) -> Iterator[Choice]:
        """Every choice whose (short, -placed) is under the bar, which the caller may lower as it goes.

        Each meld takes the free cards that it can. Runs go first and a set does not mind suits, so that places as
        many as any sharing could; but it may leave a later meld `lacking` cards that an earlier one could spare.
        """
        depth = len(chosen)
        options, least, twins = self._options[depth], self._least[depth], self._twins[depth]
        later = sum(len(others[0].wants) for others in self._options[depth + twins + 1 :])
        surely_lacking = sum(max(0, each - len(aim.wants)) for each, aim in zip(self._least, chosen, strict=False))
        floor = max(self.to_place, sum(self._least))
        for index in range(start, len(options)):
            aim = options[index]
            most = placed + len(aim.wants) * (twins + 1) + later
            hopeless = surely_lacking + max(0, least - len(aim.wants)) * (twins + 1)
            if (max(floor - most, hopeless), -most) >= self._bar:
                return
            left, got = free, 0
            for want in aim.wants:
                if fitting := want & left:
                    left ^= fitting & -fitting
                    got += 1
            aims, lacks = (*chosen, aim), lacking + max(0, least - got)
            if depth + 1 < len(self.slots):
                yield from self._walk(aims, index if twins else 0, left, placed + got, lacks)
                continue
            short = max(floor - placed - got, hopeless)
            if lacks > short and (short, -placed - got) < self._bar:
                short = max(short, self._lacking(each.wants for each in aims))
            if (short, -placed - got) < self._bar:
                yield Choice(aims, short, placed + got)

    def _lacking(self, wants: Iterable[Sequence[int]]) -> int:
        """How many cards that are not wild the melds lack, however they share the hand."""
        held = share_out(list(wants), self._least, only_least=True)
        return sum(self._least) - sum(bit != 0 for meld in held for bit in meld)

    def _lacking_with(self, card: Card, choice: Choice) -> int:
        holding = _holding([*self.plain, card])
        return self._lacking([holding.get(wanted, 0) for wanted in aim.shape.faces] for aim in choice.aims)


def _holding(plain: Sequence[Card]) -> dict[Face, int]:
    holding: dict[Face, int] = {}
    for index, card in enumerate(plain):
        for name in (card, card[:-1]):
            holding[name] = holding.get(name, 0) | 1 << index
    return holding


def _search(cards: Iterable[str], contract: int, rules: PokerRules | House) -> Search:
    if contract not in CONTRACTS:
        # untranslated: only a programmer can ask for such a contract
        raise ValueError(f"There is no contract {contract!r}: they run from 1 to {len(CONTRACTS)}.")
    return Search([known(card) for card in cards], CONTRACTS[contract], House.of(rules))


def find_contract(
    cards: Iterable[str], contract: int, rules: PokerRules | House = CLASSIC
) -> list[dict[str, Any]] | None:
    """Melds that make the contract with the fewest wilds, ready to send in `lay`; `None` exactly when there are none.

    >>> find_contract(["9S", "5H", "7D", "JK", "8C", "8H", "8S", "8D", "KD"], 2)  # doctest: +NORMALIZE_WHITESPACE
    [{'kind': 'straight', 'cards': ['5H', 'JK', '7D', '8H', '9S'], 'low': 5},
     {'kind': 'set', 'cards': ['8C', '8S', '8D']}]
    >>> find_contract(["9S", "9H", "9D", "4C", "4D", "KD"], 1) is None
    True
    """
    search = _search(cards, contract, rules)
    best = search.best()
    if best.short:
        return None
    return [meld.proposal().model_dump(mode="json", exclude_none=True) for meld in search.fill(best)]


def shortfall(cards: Iterable[str], contract: int, rules: PokerRules | House = CLASSIC) -> Shortfall:
    """How many cards a hand is short of a contract, its best partial melds, and which cards would help.

    >>> near = shortfall(["9S", "9H", "9D", "4C", "4D", "KD"], 1)
    >>> near.short, near.helps
    (1, ('4S', '4H', '4D', '4C', 'JK'))
    """
    search = _search(cards, contract, rules)
    best = search.best()
    helps = search.helps(best.short) if best.short else set()
    return Shortfall(best.short, search.fill(best), tuple(sorted(helps, key=DECK.index)))
