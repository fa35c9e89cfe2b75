"""Questions that the table script asks, on or off turn, so that it needs no rules of its own."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from cantina_engine.core.game import IllegalMove
from cantina_engine.core.text import Text, joined, listed, plural, t
from cantina_engine.core.values import Seat
from cantina_engine.poker import melds
from cantina_engine.poker.actions import MOST_CARDS, Cards, Low, Proposal
from cantina_engine.poker.cards import JOKER, SUITS, Card, Face, named, naturals, one
from cantina_engine.poker.contracts import described
from cantina_engine.poker.melds import KINDS, End, Kind
from cantina_engine.poker.rules import DRAW_FIRST, additions, checked_lay
from cantina_engine.poker.solver.search import Planned, Search, shortfall
from cantina_engine.poker.view import PokerView

Status = Literal["good", "partial", "bad"]

_A_WILD = t("a wild")


class _Asked(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class SetAside(_Asked):
    """Cards that a player means for one meld."""

    kind: Kind | None = None
    cards: Cards
    low: Low | None = None


class Check(_Asked):
    type: Literal["check"] = "check"
    melds: Annotated[tuple[SetAside, ...], Field(max_length=MOST_CARDS)]


class Fits(_Asked):
    type: Literal["fits"] = "fits"


class Holds(_Asked):
    type: Literal["holds"] = "holds"


class Plan(_Asked):
    type: Literal["plan"] = "plan"


@dataclass(frozen=True, kw_only=True)
class Verdict:
    status: Status
    """`partial` could still become good."""
    why: str
    """What it lacks, or what is wrong; empty when it is good."""
    kind: Kind
    kinds: tuple[Kind, ...]
    """What these cards could be laid as, now or with more cards, best first."""
    cards: tuple[Card | None, ...]
    """In order, with `None` for each gap. Bad cards stay as they were given."""
    faces: tuple[Face, ...] = ()
    """What each place counts as; empty for bad cards, and for wilds alone."""
    low: int | None = None
    lows: tuple[int, ...] = ()
    """The ranks on which this run could start."""


@dataclass(frozen=True, kw_only=True)
class Checked:
    type: Literal["check"] = "check"
    melds: tuple[Verdict, ...]
    ready: bool
    """The whole is right, whoever's turn it is."""
    can_lay: bool
    """It could be laid this moment."""
    why: str
    """Why it could not."""


@dataclass(frozen=True, kw_only=True)
class Fit:
    meld: int
    card: Card
    end: End | None


@dataclass(frozen=True, kw_only=True)
class Fitted:
    type: Literal["fits"] = "fits"
    fits: tuple[Fit, ...]
    """Where the melds take my cards, whoever's turn it is. Empty until I am down."""


@dataclass(frozen=True, kw_only=True)
class Holding:
    type: Literal["holds"] = "holds"
    melds: tuple[Planned, ...]
    """One way to lay my contract, in the order of the view's `slots`. Empty if my hand holds none, or I am down."""


@dataclass(frozen=True, kw_only=True)
class Coached:
    type: Literal["plan"] = "plan"
    melds: tuple[Planned, ...]
    """One for each of the view's `slots`."""
    short: int
    helps: tuple[Card, ...]
    """The joker stands for any wild."""
    says: str


Question = Annotated[Check | Fits | Holds | Plan, Field(discriminator="type")]
Answer = Annotated[Checked | Fitted | Holding | Coached, Field(discriminator="type")]

_QUESTIONS: TypeAdapter[Check | Fits | Holds | Plan] = TypeAdapter(Question)


def answer(view: PokerView, question: Mapping[str, Any], coach: bool) -> Checked | Fitted | Holding | Coached:
    asked = _QUESTIONS.validate_python(question)
    if view.seat is None or not view.hand:
        raise IllegalMove(t("You hold no cards."))
    if isinstance(asked, Check):
        return _check(view, view.seat, view.hand, asked.melds)
    if isinstance(asked, Fits):
        adds = additions(view.hand, view.melds, view.rules) if view.down[view.seat] else []
        return Fitted(fits=tuple(Fit(meld=add.meld, card=add.card, end=add.end) for add in adds))
    if isinstance(asked, Holds):
        if view.down[view.seat]:
            return Holding(melds=())
        search = Search(view.hand, view.slots, view.rules)
        best = search.best()
        return Holding(melds=() if best.short else search.fill(best))
    if not coach:
        raise IllegalMove(t("The coach is off at this table."))
    if view.down[view.seat]:
        raise IllegalMove(t("You are down already."))
    near = shortfall(view.hand, view.contracts[view.seat], view.rules)
    says = t("You hold your contract.")
    if near.short:
        short = plural("You are {count} card short.", "You are {count} cards short.", near.short)
        says = joined([short, t("Look for {cards}.", cards=_helps_told(near.helps))])
    return Coached(melds=near.melds, short=near.short, helps=near.helps, says=says)


def _helps_told(helps: Sequence[Card]) -> Text:
    suits = Counter(card[:-1] for card in naturals(helps))
    faces = dict.fromkeys(card[:-1] if suits[card[:-1]] == len(SUITS) else card for card in naturals(helps))
    return listed([*map(one, faces), *([_A_WILD] if JOKER in helps else [])], "or")


def _check(view: PokerView, seat: Seat, hand: Sequence[Card], asides: Sequence[SetAside]) -> Checked:
    owed = None if view.down[seat] else view.contracts[seat]
    verdicts = tuple(_judge(view, owed, aside) for aside in asides)
    filled = [(verdict, aside.cards) for verdict, aside in zip(verdicts, asides, strict=True) if aside.cards]
    faults = [each.why for status in ("bad", "partial") for each, _ in filled if each.status == status]
    if not faults:
        proposals = [Proposal(kind=each.kind, cards=cards, low=each.low) for each, cards in filled]
        try:
            checked_lay(proposals, hand, owed, seat, view.rules)
        except IllegalMove as refusal:
            faults.append(refusal.text)
    ready = not faults
    if view.to_move != seat:
        faults.append(t("Wait for your turn."))
    elif not view.drawn:
        faults.append(DRAW_FIRST)
    return Checked(melds=verdicts, ready=ready, can_lay=not faults, why=faults[0] if faults else "")


def _judge(view: PokerView, owed: int | None, aside: SetAside) -> Verdict:
    cards, rules = aside.cards, view.rules
    sizes: dict[Kind, Sequence[int]]
    if owed is None:
        # A further meld may be as long as it takes to bridge its gaps or outnumber its wilds.
        starts = {kind: max(len(cards), melds.smallest(kind, rules)) for kind in KINDS}
        sizes = {kind: range(start, max(start, melds.LONGEST_RUN) + 1) for kind, start in starts.items()}
    else:
        sizes = {slot.kind: [slot.size] for slot in view.slots}

    def size_as(kind: Kind, low: int | None) -> int | None:
        return next((size for size in sizes[kind] if not melds.fault(kind, cards, size, low, rules)), None)

    possible = {kind: size for kind in sizes if (size := size_as(kind, None))}
    kinds = tuple(sorted(possible, key=possible.__getitem__))
    likeliest = next((kind for kind in kinds if aside.low is None or kind != "set"), None)
    kind = aside.kind or likeliest or _meant(cards, list(sizes))
    if kind not in sizes:
        return Verdict(
            status="bad", why=_not_owed(kind, owed, described(view.slots)), kind=kind, kinds=kinds, cards=cards
        )
    size = size_as(kind, aside.low)
    lows = () if kind == "set" or kind not in possible else tuple(melds.lows(cards, size or possible[kind], rules))
    if size is None:
        why: str = melds.fault(kind, cards, sizes[kind][0], aside.low, rules) or ""
        return Verdict(status="bad", why=why, kind=kind, kinds=kinds, cards=cards, lows=lows)
    low = aside.low or max(lows, default=None)
    places, faces = melds.arrange(kind, cards, size, low)
    settled = bool(naturals(cards)) and (aside.low is not None or len(lows) < 2)
    why = _lack_told(kind, _gaps(kind, cards, size, low), settled)
    if not settled and lows and naturals(cards) and size == len(cards) + 1:
        either = dict.fromkeys(_wanted(_gaps(kind, cards, size, each)[0]) for each in lows)
        why = _still_needs(kind, listed(either, "or"))
    return Verdict(
        status="good" if size == len(cards) else "partial",
        why=why,
        kind=kind,
        kinds=kinds,
        cards=places,
        faces=faces if naturals(cards) else (),
        low=low,
        lows=lows,
    )


def _meant(cards: Sequence[Card], kinds: Sequence[Kind]) -> Kind:
    """For cards that make nothing, the kind whose refusal will make most sense."""
    ranks = [card[:-1] for card in naturals(cards)]
    run = len(ranks) > melds.SET_SIZE and 2 * len(set(ranks)) > len(ranks) + 1
    return next((kind for kind in reversed(kinds) if (kind != "set") == run), kinds[0])


def _gaps(kind: Kind, cards: Sequence[Card], size: int, low: int | None) -> list[Face]:
    places, faces = melds.arrange(kind, cards, size, low)
    return [face for face, card in zip(faces, places, strict=True) if card is None]


def _wanted(gap: Face) -> Text:
    return _A_WILD if gap[0] == "2" else one(gap)


def _lack_told(kind: Kind, gaps: Sequence[Face], settled: bool) -> str:
    if not gaps:
        return ""
    if not settled or len(gaps) > 3:
        return _still_needs(kind, plural("{count} more card", "{count} more cards", len(gaps)))
    if kind == "set":
        return _still_needs(kind, plural("{count} more {rank}", "{count} more {rank}s", len(gaps), rank=named(gaps[0])))
    return _still_needs(kind, listed(map(_wanted, gaps)))


def _still_needs(kind: Kind, cards: Text) -> Text:
    match kind:
        case "set":
            return t("The set still needs {cards}.", cards=cards)
        case "straight":
            return t("The straight still needs {cards}.", cards=cards)
        case "straight_flush":
            return t("The straight flush still needs {cards}.", cards=cards)


def _not_owed(kind: Kind, contract: int | None, needs: Text) -> Text:
    match kind:
        case "set":
            return t("Contract {contract} is {needs}, with no set.", contract=contract, needs=needs)
        case "straight":
            return t("Contract {contract} is {needs}, with no straight.", contract=contract, needs=needs)
        case "straight_flush":
            return t("Contract {contract} is {needs}, with no straight flush.", contract=contract, needs=needs)
