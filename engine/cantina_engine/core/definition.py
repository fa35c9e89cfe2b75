"""What comes in a game's box: its name, its house rules in plain words, and a `Game` for each mode."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal

from cantina_engine.core.game import AnyGame, IllegalMove, RulesT
from cantina_engine.core.set_up import Length, Question
from cantina_engine.core.text import listed, quoted, t
from cantina_engine.core.values import Mode


@dataclass(frozen=True)
class Choice:
    value: str | int | bool | None
    label: str
    help: str = ""


@dataclass(frozen=True, kw_only=True)
class Option:
    """One house rule, described so that a form can be made for it."""

    name: str
    label: str
    kind: Literal["switch", "choice", "number", "money"]
    help: str = ""
    choices: tuple[Choice, ...] = ()
    least: int | None = None
    most: int | None = None
    unset: str | None = None
    """For a number that may be left empty, what that means."""
    modes: tuple[Mode, ...] = ("play", "score")


@dataclass(frozen=True)
class Preset:
    name: str
    label: str
    help: str
    rules: Mapping[str, Any]


class GameDefinition(ABC, Generic[RulesT]):
    name: ClassVar[str]
    title: ClassVar[str]
    subtitle: ClassVar[str]
    shelf_place: ClassVar[int]
    for_money: ClassVar[bool] = False
    """Totals are net money, and the highest is best. Otherwise they are points, and the lowest is."""
    hidden_hands: ClassVar[bool] = False
    """Without them everyone has the same view, the coach aside, and it is made once for all."""
    has_penalties: ClassVar[bool] = False
    best_with: ClassVar[int] = 4
    """The table to fill with bots for someone alone."""
    short_game: ClassVar[Mapping[str, Any]] = {}
    """Changes to the default rules that make the game shorter, and change nothing else."""
    usual_changes: ClassVar[Mapping[str, Any]] = {}
    """What a browser adds to any preset. A program gets these only by naming them."""
    options: ClassVar[Sequence[Option]]
    presets: ClassVar[Sequence[Preset]]
    """The first is the default."""
    modes: ClassVar[Mapping[Mode, AnyGame]]
    rules_type: type[RulesT]

    def rules(self, preset: str | None = None, changes: Mapping[str, Any] | None = None) -> RulesT:
        """A preset with changes. Raises `IllegalMove` for an unknown preset, `ValidationError` for a bad option."""
        for known in self.presets:
            if preset in (None, known.name):
                return self.rules_type.model_validate({**known.rules, **(changes or {})})
        names = listed((known.name for known in self.presets), "or")
        raise IllegalMove(
            t(
                "{game} has no preset called “{preset}”. Choose {presets}.",
                game=self.title,
                preset=quoted(str(preset)),
                presets=names,
            )
        )

    def usual_rules(self, preset: str | None = None) -> RulesT:
        """A preset as a browser plays it."""
        return self.rules(preset, self.usual_changes)

    def adjusted(self, rules: RulesT, changes: Mapping[str, Any]) -> RulesT:
        """The rules after an answer, a length or, in a game for money, a new `stake`. It raises as `rules` does."""
        return self.rules_type.model_validate({**rules.model_dump(), **changes})

    def questions(self, rules: RulesT) -> Sequence[Question]:
        """What tables disagree on, with the answers that these rules give."""
        return ()

    def lengths(self, rules: RulesT) -> Sequence[Length]:
        """Shorter and longer games under these rules, shortest first. Labels may hold money marks."""
        return ()

    def minutes(self, rules: RulesT, seats: int) -> float | None:
        """An estimate of how long people take over a game."""
        return None

    @abstractmethod
    def summary(self, rules: RulesT, seats: int, mode: Mode) -> Sequence[str]:
        """The house rules as short phrases, which may hold money marks."""

    def shared_summary(self, rules: RulesT, head_counts: Iterable[int], mode: Mode) -> list[str]:
        """The phrases that hold for all of these, which may leave out such things as the size of a hand."""
        summaries = [self.summary(rules, seats, mode) for seats in sorted(head_counts)]
        return [phrase for phrase in summaries[0] if all(phrase in each for each in summaries)] if summaries else []

    @abstractmethod
    def sitting_rules(self, rules: RulesT, rounds: int, rounds_before: int) -> RulesT:
        """The rules for a sitting of `rounds` rounds, on a night that has already played `rounds_before`."""


AnyDefinition = GameDefinition[Any]
