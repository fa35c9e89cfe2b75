"""How far a night has got, as the night tells its club and as people read it."""

from dataclasses import dataclass
from typing import Literal

from cantina_engine.core.text import Text, joined, t

Phase = Literal["check_in", "seating", "playing", "break", "finished"]


@dataclass(frozen=True, slots=True, kw_only=True)
class NightStage:
    phase: Phase
    sitting: int
    sittings: int
    paused: bool

    @property
    def text(self) -> Text:
        return joined([t("Paused") if self.paused else None, self._phase_text()], " · ")

    def _phase_text(self) -> Text:
        match self.phase:
            case "check_in":
                return t("Checking in")
            case "seating":
                return t("Seating for sitting {number} of {total}", number=self.sitting, total=self.sittings)
            case "playing":
                return t("Sitting {number} of {total}", number=self.sitting, total=self.sittings)
            case "break":
                return t("After sitting {number} of {total}", number=self.sitting, total=self.sittings)
            case "finished":
                return t("Finished")


def stage_text(stage: NightStage | str) -> str:
    """Release 0.1.0 stored the English."""
    return stage if isinstance(stage, str) else stage.text
