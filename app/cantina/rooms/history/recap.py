"""How a game went, in figures and in a few words. It is worked out in a worker process, and holds no hand."""

from typing import Any

from typing_extensions import TypedDict

from cantina.core.languages import to_json
from cantina.core.money import show_amount
from cantina.rooms.history.record import Record, facts_of, is_move, moves_that_stand, seats_in_game, state_of
from cantina.rooms.history.replay import info_of
from cantina.rooms.model import Room
from cantina.rooms.protocol import RoomInfo
from cantina.rooms.setup import RoomSetup
from cantina.streams.folding import Step
from cantina_engine.core.text import Language, Text, joined, listed, plural, t


class Chapter(TypedDict):
    label: str
    """Such as "Round 3 of 13"."""
    move: int
    """Where it begins in the replay."""


class Tally(TypedDict):
    label: str
    totals: list[int]
    """Each seat's running total after this line of the score sheet."""


class Recap(TypedDict):
    game_no: int
    over: bool
    room: RoomInfo
    """As the game left it: its seats, in that game's order."""
    started_at: int
    """Unix time, in milliseconds."""
    last_move: int
    rounds: list[Chapter]
    tallies: list[Tally]
    totals: list[int]
    places: list[int]
    winners: list[int]
    early: bool
    headline: str
    text: str
    """The result, for a group chat."""
    figures: Any
    """The game's own, once it is over, or null."""


BROWSER_TYPES = {Recap.__name__: Recap}


def recap(record: Record, language: Language) -> bytes:
    """A `Recap` as JSON."""
    steps = list(record.steps())
    moves, room = list(filter(is_move, steps)), steps[-1].after
    setup, result = room.setup, state_of(room).result
    standing = setup.game.standing(state_of(room))
    heading = plural(
        "{game}, {count} round", "{game}, {count} rounds", standing.rounds_done, game=setup.definition.title
    )
    return to_json(
        Recap(
            game_no=record.game_no,
            over=result is not None,
            room=info_of(room),
            started_at=moves[0].stamp.at,
            last_move=len(moves) - 1,
            rounds=chapters(moves),
            tallies=_tallies(room),
            totals=list(standing.totals),
            places=list(standing.places),
            winners=list(result.winners) if result else [],
            early=bool(result and result.early),
            headline=_headline(room),
            text=joined([with_note(heading, setup.title), *result_in_words(room)], "\n"),
            figures=_figures(moves) if result else None,
        ),
        language,
    )


def with_note(text: str, note: str | None) -> str:
    return t("{text} ({note})", text=text, note=note) if note else text


def chapters(moves: list[Step[Room]]) -> list[Chapter]:
    """A chapter for each round, from the first move that shows it."""
    found: dict[int, Chapter] = {}
    for move, step in enumerate(moves):
        state = state_of(step.after)
        if state.round not in found and state.result is None:
            found[state.round] = Chapter(label=step.after.setup.game.standing(state).stage, move=move)
    return list(found.values())


def result_in_words(room: Room) -> list[str]:
    """Who won, then a line for each player, the best first."""
    setup, result = room.setup, state_of(room).result
    standing = setup.game.standing(state_of(room))
    ranked = sorted(seats_in_game(room), key=standing.places.__getitem__)
    return [
        t("{result} (ended early)", result=_headline(room)) if result and result.early else _headline(room),
        *(
            t(
                "{place}. {name}: {total}",
                place=standing.places[seat],
                name=setup.names[seat],
                total=_total(setup, standing.totals[seat]),
            )
            for seat in ranked
        ),
    ]


def _headline(room: Room) -> Text:
    state = state_of(room)
    if state.result is None:
        return t("Still playing: {stage}", stage=room.setup.game.standing(state).stage)
    winners = [room.setup.names[seat] for seat in state.result.winners]
    if not winners:
        return t("No winner")
    if len(winners) == len(state.result.totals):
        return t("All square")
    return plural("{names} won", "{names} won", len(winners), names=listed(winners))


def _total(setup: RoomSetup, total: int) -> Text:
    if not setup.definition.for_money:
        return plural("{count} point", "{count} points", total)
    return joined(["+" if total > 0 else None, show_amount(total, setup.terms.currency)], "")


def _tallies(room: Room) -> list[Tally]:
    totals, tallies = [0 for _ in seats_in_game(room)], []
    for line in room.setup.game.sheet(state_of(room)):
        totals = [total + (cell.value or 0) for total, cell in zip(totals, line.cells, strict=True)]
        tallies.append(Tally(label=room.setup.fill(line.label), totals=totals))
    return tallies


def _figures(moves: list[Step[Room]]) -> Any:
    setup = moves[0].after.setup
    start = setup.game.set_up(setup.rules, len(seats_in_game(moves[0].after)))
    return setup.game.recap(start, [fact for step in moves_that_stand(moves) for fact in facts_of(step)])
