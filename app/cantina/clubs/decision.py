"""A club's decision in the making."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from cantina.clubs.events import Enrolled, Event
from cantina.clubs.evolve import evolve
from cantina.clubs.model import Club, Member, People
from cantina.streams.service import Decide, Moment


class ClubDecision:
    """Each step sees the club as the steps before it left it."""

    def __init__(self, club: Club, moment: Moment, device: str = "") -> None:
        self.club = club
        self.moment = moment
        self.device = device
        self.events: list[Event] = []

    @property
    def people(self) -> People:
        return self.club.people

    def emit(self, *events: Event) -> None:
        for event in events:
            self.club = evolve(self.club, event, self.moment.seq + 1)
        self.events += events

    def amend(self, member: Member, **changes: Any) -> None:
        self.emit(Enrolled(replace(self.people.members[member.id], **changes)))

    def writer(self) -> Member:
        return self.people.writer(self.device)

    def admin(self, to: str) -> Member:
        return self.people.admin(self.device, to)


Work = Callable[[ClubDecision], object]


def deciding(work: Work, device: str = "") -> Decide[Club]:
    """Turn steps on `ClubDecision` into a stream's decision."""

    def decide(club: Club, moment: Moment) -> Sequence[Event]:
        decision = ClubDecision(club, moment, device)
        work(decision)
        return decision.events

    return decide
