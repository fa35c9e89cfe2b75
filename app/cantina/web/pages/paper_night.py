"""The printed sheet of a night's table, which must say what the night's standings say."""

from cantina.nights.results import table_result
from cantina.nights.service import NightService
from cantina.rooms.model import Room
from cantina.streams.hub import Hub
from cantina.web.api.schemas import ScoreSheet
from cantina_engine.core.scores import Cell, Line
from cantina_engine.core.text import Language, Text, joined, t


async def as_in_its_night(
    hub: Hub, room_id: str, room: Room, sheet: ScoreSheet, language: Language
) -> tuple[ScoreSheet, Text | None]:
    """With the night's totals and places, and a heading in place of the game's number. Others stay as they are."""
    parent = room.setup.parent
    if parent is None or parent.kind != NightService.name:
        return sheet, None
    night = await hub.stream(hub.service(NightService), parent.id).current()
    if (found := night.table_in(room_id)) is None:
        return sheet, None
    sitting, table = found
    result = table_result(table, room)
    lines = list(sheet.lines)
    if table.corrections or table.has_totals:
        changes = (new - old for new, old in zip(result.totals, sheet.totals, strict=True))
        label = t("From the paper sheet") if table.has_totals else t("Host’s correction")
        lines.append(Line(language.write(label), "", tuple(Cell(each or None) for each in changes)))
    places = [place if place and result.counts else 0 for place in result.places]
    heading = joined(
        [t("Sitting {number}", number=sitting), t("Scores not entered") if result.unentered else None], " · "
    )
    changed = {"game_no": 0, "lines": lines, "totals": list(result.totals), "places": places}
    return sheet.model_copy(update=changed), heading
