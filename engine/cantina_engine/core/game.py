"""The one shape of every game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import TypeAdapter

from cantina_engine.core.chance import Chance
from cantina_engine.core.decision import Decided
from cantina_engine.core.log import Log, LoggedState, LogLine
from cantina_engine.core.scores import Line, Score, Standing, Transfer
from cantina_engine.core.table_commands import TableCommand
from cantina_engine.core.take_back import TakenBack
from cantina_engine.core.text import t
from cantina_engine.core.turns import Progress, Waiting
from cantina_engine.core.values import Action, Advice, Event, Level, Rules, Seat, State, VisibleEvent, changed

RulesT = TypeVar("RulesT", bound=Rules)
StateT = TypeVar("StateT", bound=State)
ActionT = TypeVar("ActionT", bound=Action)
EventT = TypeVar("EventT", bound=Event)
ViewT = TypeVar("ViewT")


class IllegalMove(Exception):
    """The rules refuse something. The message is a sentence for the player, which may hold marks."""

    code: ClassVar[str] = "illegal"

    @property
    def text(self) -> str:
        """Unlike `str(error)`, this can still be translated."""
        return self.args[0] if self.args else ""


class Overtaken(IllegalMove):
    """Somebody else's entry got there first, and says something different."""

    code = "overtaken"


class Game(ABC, Generic[RulesT, StateT, ActionT, EventT, ViewT]):
    """A game in one mode. It keeps nothing: every method is a pure function of its arguments."""

    action_type: ClassVar[Any]
    """The union of its actions, discriminated by `type`."""
    event_type: ClassVar[Any]
    """The union of its events, discriminated by `type`."""
    state_type: ClassVar[Any]
    """The dataclass of its state. Only `dump_state` and `load_state` need it."""
    browser_types: ClassVar[Mapping[str, Any]]
    """What its table script handles, by name: `View`, `VisibleEvent`, `Action`, and any questions and answers."""
    harmless_events: ClassVar[tuple[type[Event], ...]] = ()
    """Those that show nobody anything new and move no money. A move made of these alone can be taken back."""
    suggests_take_backs: ClassVar[bool] = False
    """A slip of the finger costs enough that new rooms should let it be taken back."""
    has_autoplay: ClassVar[bool] = False
    """It has a `forced_move` and a `follows_plan`."""

    @abstractmethod
    def seat_range(self, rules: RulesT) -> range:
        """The head counts that these rules can seat."""

    @abstractmethod
    def set_up(self, rules: RulesT, seats: int) -> StateT:
        """The table before anything is dealt. It checks nothing: stored games are read through it."""

    @abstractmethod
    def start(self, state: StateT, chance: Chance) -> Sequence[EventT]:
        """Open a game that was just set up. Raises `IllegalMove` if the rules do not fit its seats."""

    @abstractmethod
    def decide(self, state: StateT, seat: Seat, action: ActionT, chance: Chance) -> Sequence[EventT]:
        """All the checking, chance and scoring for a player's action. Raises `IllegalMove`."""

    @abstractmethod
    def obey(self, state: StateT, order: TableCommand, chance: Chance) -> Sequence[EventT]:
        """As `decide`, for the table's own actions."""

    def undo_end(self, state: StateT) -> Sequence[EventT]:
        """Take back an early end, so that the game goes on from where it stood. Raises `IllegalMove`."""
        raise IllegalMove(t("Only at a real table can the end of a game be taken back."))

    def can_take_back(self, events: Sequence[EventT]) -> bool:
        """Whether the move that led to these events could be undone with nobody the wiser."""
        return all(isinstance(event, self.harmless_events) for event in events)

    def take_back(self, before: StateT, after: StateT, event: TakenBack) -> StateT:
        """The state `before` a move. Its log's numbers go on from `after`, and its latest lines leave the move out."""
        if not (isinstance(before, LoggedState) and isinstance(after, LoggedState)):
            return before
        number = after.log.count + 1
        return changed(before, {"log": Log(number, (*before.log.lines, LogLine(number, event)))})

    def forced_move(self, state: StateT, seat: Seat) -> ActionT | None:
        """The move of a seat that is on turn and has no choice."""
        return None

    def follows_plan(self, state: StateT, seat: Seat, action: ActionT) -> bool:
        """Whether a move that was chosen on an earlier turn is legal now, and still does what was meant."""
        return False

    @abstractmethod
    def evolve(self, state: StateT, event: EventT) -> StateT:
        """Apply a fact. It checks nothing and scores nothing, so a later fix to the rules changes no stored game."""

    @abstractmethod
    def legal(self, state: StateT, seat: Seat) -> Sequence[ActionT]:
        """What this seat may do now."""

    @abstractmethod
    def view(self, state: StateT, viewer: Seat | None, coach: bool = False) -> ViewT:
        """What a seat, or a spectator, may know: a dataclass with `to_move`, `result`, `last_round` and `recent`."""

    def views(self, state: StateT, coach: bool = False) -> Callable[[Seat | None], ViewT]:
        """`view`, for several viewers of one state: a game may work out just once what they share."""
        return lambda viewer: self.view(state, viewer, coach)

    @abstractmethod
    def witness(self, event: EventT, viewer: Seat | None) -> VisibleEvent | None:
        """What a seat, or a spectator, may know of an event; `None` for mere book-keeping."""

    def visible_events(self, state: StateT, events: Sequence[EventT]) -> Callable[[Seat | None], list[VisibleEvent]]:
        """What each viewer may know of the events that have just led to `state`, numbered as in `recent`."""
        if not isinstance(state, LoggedState):
            return lambda viewer: [seen for event in events if (seen := self.witness(event, viewer))]
        lines = state.log.lines_for(events)
        return lambda viewer: [line.seen_by(viewer, self.witness) for line in lines]

    def waiting(self, state: StateT) -> Waiting:
        return Waiting() if state.to_move is None else Waiting((state.to_move,))

    def is_out(self, state: StateT, seat: Seat) -> bool:
        """Whether the rules have put this seat out of a game that goes on without it."""
        return False

    def progress(self, before: StateT, events: Sequence[EventT], after: StateT) -> Progress:
        passed_on = before.to_move != after.to_move
        return Progress(
            moved=any(event.is_move for event in events),
            turn_began=after.to_move is not None and (passed_on or any(event.begins_turn for event in events)),
            offer_began=any(event.begins_offer for event in events),
        )

    def is_stale(self, action: ActionT, sent_under: int, turn: int, offer_turn: int) -> bool:
        """Whether the game has moved on from what the sender of this action saw.

        `turn` is a number that rises whenever the game has `moved`, and `offer_turn` is what it became when the
        last offer began.
        """
        return not (offer_turn if action.answers_offer else turn) <= sent_under <= turn

    @abstractmethod
    def standing(self, state: StateT) -> Standing: ...

    def same_standing(self, before: StateT, after: StateT) -> bool:
        """True only where it is plain at a glance that `standing` has not changed, `waiting_for` apart."""
        return False

    @abstractmethod
    def sheet(self, state: StateT) -> Sequence[Line]:
        """The score sheet so far. Each seat's column adds up to its total."""

    def points_by_round(self, state: StateT, seat: Seat) -> tuple[int | None, ...]:
        """What a seat has scored, up to the last round that it finished, with `None` for one that it missed."""
        return ()

    def transfers(self, event: EventT) -> Sequence[Transfer]:
        return ()

    def scores(self, event: EventT) -> Sequence[Score]:
        return ()

    def advise(self, view: ViewT, legal: Sequence[ActionT], level: Level, chance: Chance) -> Advice:
        """A bot's move, from the view of the seat to move and nothing more."""
        raise IllegalMove(t("Bots do not play at a real table."))

    def advise_out_of_turn(self, view: ViewT, legal: Sequence[ActionT], level: Level, chance: Chance) -> Advice | None:
        """A bot's answer to an offer, or `None` to let it pass."""
        return None

    def answer(self, view: ViewT, question: Mapping[str, Any], coach: bool) -> Any:
        """Settle a question from the table script, such as whether a meld is good, so that it needs no rules.

        Raises `IllegalMove`, or pydantic's `ValidationError` for a question that it cannot read.
        """
        raise IllegalMove(t("This game answers no questions."))

    def recap(self, start: StateT, events: Sequence[EventT]) -> Any:
        """Figures of its own for the recap of a finished game, if it has any."""
        return None

    def fold(self, state: StateT, events: Iterable[EventT]) -> StateT:
        for event in events:
            state = self.evolve(state, event)
        return state

    def after(self, state: StateT, events: Sequence[EventT]) -> StateT:
        """Where the events that this game has just decided for this state lead."""
        return events.state if isinstance(events, Decided) else self.fold(state, events)

    def read_action(self, json: object) -> ActionT:
        return self._actions.validate_python(json)

    def write_actions(self, actions: Sequence[ActionT]) -> bytes:
        """A JSON list of what `Action.to_json` gives."""
        return self._lists_of_actions.dump_json(actions, exclude_none=True, serialize_as_any=True)

    def read_events(self, json: object) -> tuple[EventT, ...]:
        return self._events.validate_python(json)

    def dump_state(self, state: StateT) -> dict[str, Any]:
        """The whole state, secrets included, as plain values for JSON."""
        dumped: dict[str, Any] = self._states.dump_python(state, mode="json")
        return dumped

    def load_state(self, json: Mapping[str, Any]) -> StateT:
        """Reads what `dump_state` gave. A state's shape may change between releases; the events are the record."""
        if not issubclass(self.state_type, LoggedState):
            return self._states.validate_python(json)
        # Only the game knows which types its logged events have.
        log = json["log"]
        lines = [LogLine(line["no"], self._logged_event(line["event"])) for line in log["lines"]]
        return self._states.validate_python({**json, "log": {**log, "lines": lines}})

    def _logged_event(self, json: Mapping[str, Any]) -> Event:
        return TakenBack(seat=json["seat"]) if json["type"] == TakenBack.type else self.read_events([json])[0]

    @cached_property
    def _states(self) -> TypeAdapter[StateT]:
        return TypeAdapter(self.state_type)

    @cached_property
    def _actions(self) -> TypeAdapter[ActionT]:
        return TypeAdapter(self.action_type)

    @cached_property
    def _lists_of_actions(self) -> TypeAdapter[Sequence[ActionT]]:
        return TypeAdapter(list[self.action_type])  # type: ignore[name-defined]

    @cached_property
    def _events(self) -> TypeAdapter[tuple[EventT, ...]]:
        return TypeAdapter(tuple[self.event_type, ...])  # type: ignore[name-defined]


AnyGame = Game[Any, Any, Any, Any, Any]
