"""A game as plain text: its rules, players, moves and result. It is written in a worker process."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from cantina.core.clock import SECOND
from cantina.rooms.frames import rules_in_words
from cantina.rooms.history.recap import chapters, result_in_words, with_note
from cantina.rooms.history.record import Record, facts_of, is_move, seats_in_game, where_round_ends
from cantina.rooms.history.replay import Perspective
from cantina.rooms.model import Room
from cantina.streams.folding import Step
from cantina_engine.core import take_back
from cantina_engine.core.text import Language, joined, t

_BOTS = {"casual": t("casual bot"), "expert": t("expert bot")}


def transcript(record: Record, perspective: Perspective, language: Language) -> str:
    steps = list(record.steps())
    moves, room = list(filter(is_move, steps)), steps[-1].after
    perspective.must_have_played(room)
    sections = [
        _title(moves[0], room, perspective),
        [t("Rules"), *map(_item, rules_in_words(moves[0].after.setup))],
        [t("Players"), *map(_item, _players(moves, room))],
        *_rounds(moves, perspective),
        [t("Result") if perspective.over else t("So far"), *result_in_words(room)],
    ]
    return "\n\n".join("\n".join(map(language.write, lines)) for lines in sections) + "\n"


def _item(text: str) -> str:
    return joined(["-", text])


def _title(start: Step[Room], room: Room, perspective: Perspective) -> list[str]:
    setup = room.setup
    lines = [with_note(t("{game}, game {game_no}", game=setup.definition.title, game_no=setup.game_no), setup.title)]
    began = f"{datetime.fromtimestamp(start.stamp.at / SECOND, UTC):%Y-%m-%d %H:%M}"
    if setup.mode == "score":
        lines.append(t("Started {time} UTC, at a real table.", time=began))
    else:
        lines.append(t("Started {time} UTC.", time=began))
    if setup.definition.hidden_hands and setup.mode == "play":
        if isinstance(perspective.hand, int):
            lines.append(t("As seen from {name}’s seat.", name=setup.names[perspective.hand]))
        else:
            lines.append(t("Every draw is shown.") if perspective.over else t("As a spectator sees it."))
    return lines


def _players(moves: list[Step[Room]], room: Room) -> Iterator[str]:
    """Moves go by the names of their time, so a seat that was renamed or passed on lists them all."""
    for seat in seats_in_game(room):
        player = room.setup.players[seat]
        names = dict.fromkeys(name for step in moves for name in step.after.setup.names[seat : seat + 1])
        earlier = [name for name in names if name != player.name]
        notes = [_BOTS[player.bot]] if player.bot else []
        notes += [t("earlier {names}", names=joined(earlier, ", "))] if earlier else []
        yield with_note(player.name, joined(notes, "; "))


def _rounds(moves: list[Step[Room]], perspective: Perspective) -> list[list[str]]:
    headings = {chapter["move"]: chapter["label"] for chapter in chapters(moves)}
    rounds = [[headings.pop(0)]]
    width = len(f"{len(moves) - 1}.")

    def write(step: Step[Room], facts: list[Any], number: str) -> None:
        for line, sentence in enumerate(_sentences(step, facts, perspective)):
            rounds[-1].append(joined([("" if line else number).rjust(width), step.after.setup.fill(sentence)]))

    for move, step in enumerate(moves):
        facts = facts_of(step)
        split = where_round_ends(step) if move in headings else len(facts)
        write(step, facts[:split], f"{move}." if move else "")
        if move in headings:
            rounds.append([headings[move]])
            write(step, facts[split:], "")
    return rounds


def _sentences(step: Step[Room], facts: list[Any], perspective: Perspective) -> Iterator[str]:
    game = step.after.setup.game
    everything = perspective.over and perspective.hand is None and step.after.setup.definition.hidden_hands
    viewer, confidants = perspective.viewer(step), seats_in_game(step.after) if everything else ()
    for fact in facts:
        if isinstance(fact, take_back.TakenBack):
            yield take_back.told(fact).says
            continue
        told = game.witness(fact, viewer)
        theirs = (game.witness(fact, seat) for seat in confidants)
        if seen := next((each for each in theirs if each and each != told), told):
            yield seen.says
