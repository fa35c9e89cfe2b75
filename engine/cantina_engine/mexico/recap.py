"""Luck apart from skill, and the faces rolled beside what fair dice give."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from cantina_engine.core.values import Seat
from cantina_engine.mexico.actions import STAND, MexicoAction, Roll
from cantina_engine.mexico.bots.coach import best, choices, odds_of
from cantina_engine.mexico.bots.comparisons import regretted
from cantina_engine.mexico.bots.turns import better
from cantina_engine.mexico.dice import FACES, MEXICO
from cantina_engine.mexico.events import MexicoEvent, Rolled, RoundLost, TurnEnded, TurnTakenOver
from cantina_engine.mexico.evolve import evolve
from cantina_engine.mexico.state import MexicoState
from cantina_engine.mexico.view import view


@dataclass(frozen=True, kw_only=True)
class Slip:
    """A choice that raised the chance of paying."""

    round: int
    cost: float
    says: str


@dataclass(frozen=True, kw_only=True)
class PlayerRecap:
    """One player's game, counted in rounds lost: `lost` is `fair_share` plus `cost` less `luck`."""

    rounds: int
    lost: int
    fair_share: float
    """The losses of the rounds that they played, spread evenly over those who played them."""
    cost: float
    """What their choices added to their chance of paying, against exact play."""
    luck: float
    """The rest: their dice, their place in the order, and how the others played. Above zero is lucky."""
    choices: int
    slips: int
    worst_slip: Slip | None
    mexicos: int
    faces: tuple[int, ...]
    """How often they rolled each face, from 1 to 6."""


@dataclass(frozen=True, kw_only=True)
class MexicoRecap:
    players: tuple[PlayerRecap, ...]
    faces: tuple[int, ...]
    fair_faces: float
    """How often fair dice give each face, on average."""
    exact: bool


@dataclass(slots=True)
class _Tally:
    rounds: int = 0
    lost: int = 0
    fair_share: float = 0.0
    choices: int = 0
    mexicos: int = 0
    exact: bool = True
    slips: list[Slip] = field(default_factory=list)
    faces: Counter[int] = field(default_factory=Counter)

    def weigh(self, state: MexicoState, seat: Seat, action: MexicoAction) -> None:
        table = view(state)
        odds = odds_of(table)
        if odds is None:
            return
        offered = choices(table, odds)
        right = best(offered)
        # A stored move may be one that today's rules no longer offer.
        for made in (choice for choice in offered if choice.action == action):
            self.choices += 1
            self.exact &= odds.exact
            if better(right.risk, made.risk):
                says = regretted(table, seat, made, right)
                self.slips.append(Slip(round=state.round, cost=made.risk - right.risk, says=says))

    def count(self, rolled: Rolled) -> None:
        self.mexicos += rolled.roll == MEXICO
        self.faces.update(rolled.dice)
        if rolled.held:
            self.faces[rolled.held] -= 1

    def summed_up(self) -> PlayerRecap:
        cost = sum((slip.cost for slip in self.slips), 0.0)
        return PlayerRecap(
            rounds=self.rounds,
            lost=self.lost,
            fair_share=self.fair_share,
            cost=cost,
            luck=self.fair_share + cost - self.lost,
            choices=self.choices,
            slips=len(self.slips),
            worst_slip=max(self.slips, key=lambda slip: slip.cost, default=None),
            mexicos=self.mexicos,
            faces=tuple(self.faces[face] for face in FACES),
        )


def recap(state: MexicoState, events: Sequence[MexicoEvent]) -> MexicoRecap:
    tallies = [_Tally() for _ in state.bank.money]
    taken_over = False  # nobody answers for the moves that the table makes for them
    for event in events:
        match event:
            case TurnTakenOver():
                taken_over = True
            case Rolled():
                tallies[event.seat].count(event)
                if state.turn.roll and not taken_over:
                    tallies[event.seat].weigh(state, event.seat, Roll(keep=event.held))
            case TurnEnded():
                if event.stood and not taken_over:
                    tallies[event.seat].weigh(state, event.seat, STAND)
                taken_over = False
            case RoundLost():
                playing = state.bank.still_in()
                for seat in playing:
                    tallies[seat].rounds += 1
                    tallies[seat].fair_share += len(event.outcome.paid) / len(playing)
                for payment in event.outcome.paid:
                    tallies[payment.seat].lost += 1
        state = evolve(state, event)
    faces = tuple(sum(tally.faces[face] for tally in tallies) for face in FACES)
    return MexicoRecap(
        players=tuple(tally.summed_up() for tally in tallies),
        faces=faces,
        fair_faces=sum(faces) / len(FACES),
        exact=all(tally.exact for tally in tallies),
    )
