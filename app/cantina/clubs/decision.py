"""A club's decision: who asks, and the checks that most commands share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cantina.clubs.events import Enrolled, Event
from cantina.clubs.evolve import evolve
from cantina.clubs.model import Club, Member, People
from cantina.streams.decision import Moment, StreamDecision


class ClubDecision(StreamDecision[Club, Event]):
    @staticmethod
    def evolve(moment: Moment, state: Club, event: Event) -> Club:
        return evolve(state, event, moment.seq + 1)

    @property
    def club(self) -> Club:
        return self.state

    @property
    def people(self) -> People:
        return self.club.people

    def amend(self, member: Member, **changes: Any) -> None:
        self.emit(Enrolled(replace(self.people.members[member.id], **changes)))

    def writer(self) -> Member:
        return self.people.writer(self.device)

    def admin(self, otherwise: str) -> Member:
        return self.people.admin(self.device, otherwise)


Work = Callable[[ClubDecision], object]
