"""A room's state. A device, a person and a seat are three things, and powers belong to people."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, Literal, NamedTuple

from cantina.core.money import show_amount
from cantina.rooms.actions import Pace
from cantina.rooms.protocol import Phase
from cantina.streams.presence import Presence
from cantina_engine import definitions
from cantina_engine.core.definition import AnyDefinition
from cantina_engine.core.game import AnyGame
from cantina_engine.core.scores import Standing
from cantina_engine.core.stage import Stage
from cantina_engine.core.text import Text, fill, t
from cantina_engine.core.turns import Waiting
from cantina_engine.core.values import Action, Level, Mode, Rules

Status = Literal["playing", "waiting", "left", "removed"]
"""`waiting` and `left` (resigned) are in the next game; `removed` is not."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Person:
    id: str
    name: str
    colour: int
    devices: tuple[str, ...] = ()
    keeper: str | None = None
    """The person on whose phone they play."""
    bot: Level | None = None
    member: str | None = None
    """Who they are in the room's club or night."""
    steward: bool = False
    """Has a host's powers whoever is host, as a night's host does at every table."""
    key: str | None = None
    """The digest of their personal link's secret."""
    former_phones: tuple[str, ...] = ()
    """Once they have left, where they played. Sitting down again from one of these makes them the same person."""


@dataclass(frozen=True, slots=True)
class Seat:
    player: str
    status: Status = "playing"
    lent_to: Level | None = None


@dataclass(frozen=True, slots=True)
class Knock:
    id: str
    device: str
    player: str
    name: str | None


@dataclass(frozen=True, slots=True)
class Parent:
    """The club or night that a room belongs to, and reports to."""

    kind: str
    id: str
    name: str
    """Empty for a night with no title of its own."""

    def message(self, *, club: Text, night: Text) -> Text:
        return club if self.kind == "club" else night


def night_title(title: str, game: str) -> str:
    return title or t("{game} night", game=definitions()[game].title)


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomSettings:
    """What the host sets, beyond the game's own rules."""

    title: str | None = None
    currency: str = "USD"
    cash: bool = False
    kitty: int = 0
    """The percentage of the winnings that goes to the club's kitty."""
    coach: bool = False
    turn_seconds: int | None = None
    pace: Pace = "relaxed"
    take_backs: bool = False
    call_link: str | None = None
    """The address of the players' video call."""
    table_no: int | None = None
    """Which of a night's tables it is."""


@dataclass(frozen=True, kw_only=True)
class RoomSetup:
    """All of a room but its game. Moves leave it alone, so what is worked out from it is worked out once."""

    game_name: str = ""
    mode: Mode = "play"
    options: Mapping[str, Any] = field(default_factory=dict)
    terms: RoomSettings = RoomSettings()
    parent: Parent | None = None
    people: Mapping[str, Person] = field(default_factory=dict)
    """Everyone who has ever been here, since the ledger names them."""
    seats: tuple[Seat, ...] = ()
    host: str | None = None
    knocks: tuple[Knock, ...] = ()
    locked: bool = False
    paused: bool = False
    game_no: int = 1
    nets: Mapping[str, int] = field(default_factory=dict)
    """Each player's money over the games before this one."""
    cash_nets: Mapping[str, int] | None = None
    """The part of `nets` that was played for cash. Release 0.1.0 did not store it: read `paid_in_cash`."""
    skipping: bool = False
    """The bots play the rest of this game without pausing."""
    autoplay: tuple[str, ...] = ()
    """The players whose forced moves the app makes."""
    language: str = ""
    """The tag of the language that its host opened it in, if they named one."""

    @property
    def paid_in_cash(self) -> Mapping[str, int]:
        if self.cash_nets is None:
            return self.nets if self.terms.cash else {}
        return self.cash_nets

    @cached_property
    def definition(self) -> AnyDefinition:
        return definitions()[self.game_name]

    @cached_property
    def game(self) -> AnyGame:
        return self.definition.modes[self.mode]

    @cached_property
    def rules(self) -> Rules:
        rules: Rules = self.definition.rules_type.model_validate(self.options)
        return rules

    @cached_property
    def title(self) -> str | None:
        number = self.terms.table_no
        return self.terms.title or (t("Table {number}", number=number) if number else None)

    @property
    def parent_name(self) -> str:
        return night_title(self.parent.name, self.game_name) if self.parent else ""

    @cached_property
    def brief(self) -> "RoomSetup":
        """Enough to tell its title, who plays, and on which phones."""
        named = {seat.player for seat in self.seats}
        people = {each.id: replace(each, key=None) for each in self.people.values() if each.devices or each.id in named}
        return RoomSetup(
            game_name=self.game_name,
            mode=self.mode,
            terms=self.terms,
            parent=self.parent,
            people=people,
            seats=self.seats,
            paused=self.paused,
        )

    @cached_property
    def owners(self) -> Mapping[str, Person]:
        """Each device's person."""
        return {device: person for person in self.people.values() for device in person.devices}

    @cached_property
    def devices(self) -> frozenset[str]:
        return frozenset(self.owners)

    @cached_property
    def attendants(self) -> frozenset[str]:
        """The devices that bots and clocks run for. A former host with no seat is only watching."""
        return frozenset(
            device for device, owner in self.owners.items() if self.seats_of(device) or self.is_host(owner)
        )

    @cached_property
    def players(self) -> tuple[Person, ...]:
        """By seat."""
        return tuple(self.people[seat.player] for seat in self.seats)

    @cached_property
    def runs_by_itself(self) -> bool:
        """Whether a bot, a clock or a forced move may ever be due."""
        has_bots = any(player.bot for player in self.players) or any(seat.lent_to for seat in self.seats)
        return has_bots or bool(self.autoplay) or self.terms.turn_seconds is not None

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @cached_property
    def _seats_by_device(self) -> Mapping[str | None, tuple[int, ...]]:
        def played_by(person: Person) -> tuple[int, ...]:
            own = self.seat_of(person.id)
            kept = [seat for seat, player in enumerate(self.players) if player.keeper == person.id]
            return (*([] if own is None else [own]), *kept)

        return {device: played_by(person) for device, person in self.owners.items()}

    def seats_of(self, device: str | None) -> tuple[int, ...]:
        """The seats that a device plays, its own first."""
        return self._seats_by_device.get(device, ())

    def seat_of(self, person: str | None) -> int | None:
        return next(
            (n for n, seat in enumerate(self.seats) if seat.player == person and seat.status != "removed"), None
        )

    def owner(self, device: str | None) -> Person | None:
        return self.owners.get(device or "")

    def is_host(self, person: Person | None) -> bool:
        return person is not None and (person.steward or person.id == self.host)

    def kept_by(self, keeper: Person) -> list[Person]:
        return [person for person in self.people.values() if person.keeper == keeper.id]

    def phones(self, person: Person) -> tuple[str, ...]:
        """The devices on which a person plays."""
        return person.devices + (self.people[person.keeper].devices if person.keeper else ())

    def is_online(self, person: Person, presence: Presence) -> bool:
        return person.bot is not None or presence.online(self.phones(person))

    def fill(self, sentence: str, you: int | None = None) -> Text:
        """One of the engine's sentences, with this room's names and currency."""
        return fill(sentence, self.names, partial(show_amount, currency=self.terms.currency), you)


@dataclass(frozen=True, slots=True)
class Offer:
    """The latest thing that seats may answer out of turn, such as a discard."""

    number: int = 0
    turn: int = 0
    """The room's `turn` when it began."""
    bots_asked: bool = False
    opens_round: bool = False
    """People will be reading the last round's result, and sorting a new hand."""


@dataclass(frozen=True, slots=True)
class Undo:
    """The last move can be taken back. This is how things stood before it."""

    seat: int
    state: Any
    offer: Offer
    clock_used: int
    """How much of the turn's time had gone."""


@dataclass(frozen=True, slots=True)
class Closing:
    """The move that ended the last round, and the state before it. The same move deals, and so clears the table."""

    state: Any
    facts: Sequence[Any]


class AutomaticMove(NamedTuple):
    seat: int
    action: Action
    planned: bool


_NOBODY = Waiting()


@dataclass(slots=True)
class Play:
    """The game in hand, or just finished. It is replaced at each move, never changed."""

    state: Any
    waiting: Waiting
    """What the game says of that state."""
    started_at: int
    moved_at: int
    clock_from: int
    """When the present turn's clock started."""
    new_round: bool = False
    """The last move ended a round, and people will be reading its result."""
    offer: Offer = Offer()
    undo: Undo | None = None
    closing: Closing | None = None
    plans: Mapping[int, tuple[Mapping[str, Any], ...]] = field(default_factory=dict)
    """By seat: the moves that its player has asked the app to make in this round."""


@dataclass(frozen=True, slots=True)
class Summary:
    """What a list of tables shows of a room. It is stored, so it holds codes and no sentence."""

    setup: RoomSetup
    """Only its `brief`."""
    phase: Phase
    stage: Stage | None = None
    pot: int = 0
    waiting_for: tuple[int, ...] = ()
    plays_on: bool = False
    """The next move is the app's, so the room must be awake."""
    totals: tuple[int, ...] = ()
    """Empty until a round has finished."""
    places: tuple[int, ...] = ()


@dataclass
class Room:
    setup: RoomSetup
    play: Play | None = None
    turn: int = 0
    standing: Standing | None = field(default=None, compare=False)
    """Kept once the summary has needed it, and through the moves that leave it alone. Its `waiting_for` may be old."""

    @property
    def phase(self) -> Phase:
        if self.play is None:
            return "lobby"
        return "playing" if self.play.state.result is None else "over"

    @property
    def waiting(self) -> Waiting:
        return self.play.waiting if self.play else _NOBODY

    @property
    def may_move_itself(self) -> bool:
        return self.play is not None and (self.setup.runs_by_itself or bool(self.play.plans))

    @cached_property
    def automatic_move(self) -> AutomaticMove | None:
        """The move that the player on turn has left to the app: the next of their plan, or else a forced one."""
        setup, play = self.setup, self.play
        if play is None or not (play.plans or setup.autoplay):
            return None
        for seat in play.waiting.on_turn:
            for json in play.plans.get(seat, ())[:1]:
                if setup.game.follows_plan(play.state, seat, action := setup.game.read_action(json)):
                    return AutomaticMove(seat, action, planned=True)
            if setup.seats[seat].player in setup.autoplay and (forced := setup.game.forced_move(play.state, seat)):
                return AutomaticMove(seat, forced, planned=False)
        return None

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats on turn that wait for their own player: the seat is no bot's, and the app has no move to make."""
        if not self.may_move_itself:
            return self.waiting.on_turn
        automatic = self.automatic_move
        return tuple(
            seat
            for seat in self.waiting.on_turn
            if not (self.setup.players[seat].bot or (automatic and automatic.seat == seat))
        )

    @property
    def deadline(self) -> int | None:
        seconds = self.setup.terms.turn_seconds
        if self.play is None or seconds is None or self.setup.paused or not self.waiting.on_turn:
            return None
        return self.play.clock_from + seconds * 1000

    @cached_property
    def summary(self) -> Summary:
        if self.play is None:
            return Summary(self.setup.brief, self.phase)
        standing = self.standing = self.standing or self.setup.game.standing(self.play.state)
        on_turn = self.waiting.on_turn
        plays_on = self.awaited != on_turn and not self.setup.paused
        scores = (standing.totals, standing.places) if standing.rounds_done else ((), ())
        return Summary(self.setup.brief, self.phase, standing.stage_code, standing.pot, on_turn, plays_on, *scores)

    @property
    def only_bots_left(self) -> bool:
        """The game goes on, and every person is out of it."""
        setup, play = self.setup, self.play
        if play is None or not play.waiting.on_turn:
            return False
        return all(
            player.bot or setup.seats[seat].status != "playing" or setup.game.is_out(play.state, seat)
            for seat, player in enumerate(setup.players)
        )

    def nets(self) -> Mapping[str, int]:
        """Each player's money over the room's finished games."""
        return self._with_result(self.setup.nets)

    def cash_nets(self) -> Mapping[str, int]:
        """The part of `nets` that was played for cash, and so is owed by nobody."""
        earlier = self.setup.paid_in_cash
        return self._with_result(earlier) if self.setup.terms.cash else earlier

    def _with_result(self, earlier: Mapping[str, int]) -> Mapping[str, int]:
        nets = dict(earlier)
        if self.setup.definition.for_money and self.play and self.play.state.result:
            for seat, total in zip(self.setup.seats, self.play.state.result.totals, strict=False):
                nets[seat.player] = nets.get(seat.player, 0) + total
        return nets

    def seat_in_view(self, device: str | None) -> int | None:
        """Of a device's seats, the one on turn, else one that may act out of turn, else its first."""
        seats = self.setup.seats_of(device)
        if len(seats) < 2:
            return seats[0] if seats else None
        return next((seat for seat in (*self.waiting.on_turn, *self.waiting.out_of_turn) if seat in seats), seats[0])

    def seat_up_next(self, device: str | None) -> int | None:
        """Of a device's seats, the one whose turn comes soonest. That is who should hold a shared phone."""
        seats, mover = self.setup.seats_of(device), next(iter(self.waiting.on_turn), None)
        if len(seats) < 2 or mover is None:
            return self.seat_in_view(device)
        playing = [seat for seat in seats if self.setup.seats[seat].status == "playing"]
        return min(playing, key=lambda seat: (seat - mover) % len(self.setup.seats), default=seats[0])
