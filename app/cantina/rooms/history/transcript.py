"""A game as plain text: its rules, players, moves and result. It is written in a worker process."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from cantina.core.clock import SECOND
from cantina.rooms.frames import rules_in_words
from cantina.rooms.history.recap import chapters, result_in_words
from cantina.rooms.history.record import Record, facts_of, is_move, seats_in_game, where_round_ends
from cantina.rooms.history.replay import Onlooker
from cantina.rooms.model import Room
from cantina.streams.folding import Step


def transcript(record: Record, looker: Onlooker) -> str:
    steps = list(record.steps())
    moves, room = list(filter(is_move, steps)), steps[-1].after
    looker.must_have_played(room)
    sections = [
        _title(moves[0], room, looker),
        ["Rules", *(f"- {phrase}" for phrase in rules_in_words(moves[0].after.setup))],
        ["Players", *_players(moves, room)],
        *_rounds(moves, looker),
        ["Result" if looker.over else "So far", *result_in_words(room)],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections) + "\n"


def _title(start: Step[Room], room: Room, looker: Onlooker) -> list[str]:
    setup = room.setup
    lines = [f"{setup.definition.title}, game {setup.game_no}" + (f" ({setup.title})" if setup.title else "")]
    began = datetime.fromtimestamp(start.stamp.at / SECOND, UTC)
    lines.append(f"Started {began:%Y-%m-%d %H:%M} UTC" + (", at a real table." if setup.mode == "score" else "."))
    if setup.definition.hidden_hands and setup.mode == "play":
        if isinstance(looker.hand, int):
            lines.append(f"As seen from {setup.names[looker.hand]}’s seat.")
        else:
            lines.append("Every draw is shown." if looker.over else "As a spectator sees it.")
    return lines


def _players(moves: list[Step[Room]], room: Room) -> Iterator[str]:
    """Moves go by the names of their time, so a seat that was renamed or passed on lists them all."""
    for seat in seats_in_game(room):
        player = room.setup.players[seat]
        names = dict.fromkeys(name for step in moves for name in step.after.setup.names[seat : seat + 1])
        earlier = [name for name in names if name != player.name]
        notes = [f"{player.bot} bot"] if player.bot else []
        notes += [f"earlier {', '.join(earlier)}"] if earlier else []
        yield f"- {player.name}" + (f" ({'; '.join(notes)})" if notes else "")


def _rounds(moves: list[Step[Room]], looker: Onlooker) -> list[list[str]]:
    headings = {chapter["move"]: chapter["label"] for chapter in chapters(moves)}
    rounds = [[headings.pop(0)]]
    width = len(f"{len(moves) - 1}.")

    def emit(step: Step[Room], facts: list[Any], number: str) -> None:
        for line, sentence in enumerate(_sentences(step, facts, looker)):
            rounds[-1].append(f"{'' if line else number:>{width}} {step.after.setup.fill(sentence)}")

    for move, step in enumerate(moves):
        facts = facts_of(step)
        split = where_round_ends(step) if move in headings else len(facts)
        emit(step, facts[:split], f"{move}." if move else "")
        if move in headings:
            rounds.append([headings[move]])
            emit(step, facts[split:], "")
    return rounds


def _sentences(step: Step[Room], facts: list[Any], looker: Onlooker) -> Iterator[str]:
    game = step.after.setup.game
    everything = looker.over and looker.hand is None and step.after.setup.definition.hidden_hands
    viewer, confidants = looker.viewer(step), seats_in_game(step.after) if everything else ()
    for fact in facts:
        told = game.witness(fact, viewer)
        theirs = (game.witness(fact, seat) for seat in confidants)
        if seen := next((each for each in theirs if each and each != told), told):
            yield seen.says
