"""Dice and draws. A game takes all its luck from the `Chance` that it is handed."""

import random
import secrets
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from typing import Any, TypeVar

T = TypeVar("T")


class Chance(ABC):
    @abstractmethod
    def pick(self, among: Sequence[T]) -> T:
        """One of these, each as likely as the next."""

    def die(self) -> int:
        return self.pick(range(1, 7))

    def seed(self) -> int:
        """For luck that is drawn elsewhere, such as a bot's in a worker process."""
        return self.pick(range(2**62))

    def deal(self, pile: list[T], count: int) -> list[T]:
        """Take `count` pieces out of `pile`."""
        dealt = []
        for _ in range(count):
            piece = self.pick(pile)
            pile.remove(piece)
            dealt.append(piece)
        return dealt


class SecretChance(Chance):
    """Luck that nobody can foresee: the server's."""

    def pick(self, among: Sequence[T]) -> T:
        return secrets.choice(among)


class SeededChance(Chance):
    """Luck that repeats, for simulations and tests."""

    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(seed)

    def pick(self, among: Sequence[T]) -> T:
        return self._random.choice(among)


class ScriptedChance(Chance):
    """Gives exactly these faces, seats or pieces, in order.

    >>> chance = ScriptedChance(2, 1)
    >>> chance.die(), chance.die()
    (2, 1)
    """

    def __init__(self, *outcomes: Any) -> None:
        self.outcomes = deque(outcomes)

    def pick(self, among: Sequence[T]) -> T:
        if not self.outcomes:
            raise LookupError("The script has run out.")
        if self.outcomes[0] not in among:
            raise LookupError(f"The script's {self.outcomes[0]!r} cannot come up here.")
        return among[among.index(self.outcomes.popleft())]
