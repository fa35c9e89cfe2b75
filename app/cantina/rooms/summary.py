"""What a list of tables shows of a room. It is stored, so it holds codes and no sentence."""

from dataclasses import dataclass

from cantina.rooms.model import Room, RoomSetup
from cantina.rooms.protocol import Phase
from cantina_engine.core.stage import Stage


@dataclass(frozen=True, slots=True)
class Summary:
    setup: RoomSetup
    """Only its `brief`."""
    phase: Phase
    stage: Stage | None = None
    pot: int = 0
    waiting_for: tuple[int, ...] = ()


def summary_of(room: Room) -> Summary:
    if room.play is None:
        return Summary(room.setup.brief, room.phase)
    standing = room.setup.game.standing(room.play.state)
    return Summary(room.setup.brief, room.phase, standing.stage_code, standing.pot, room.waiting.on_turn)
