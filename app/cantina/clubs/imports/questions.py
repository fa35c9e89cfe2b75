"""What an import asks, and the answers that it has been given."""

from collections.abc import Callable, Mapping

from cantina.clubs.imports.protocol import FreeAnswer, Kind, Question
from cantina_engine.core.text import t

Takes = tuple[FreeAnswer, Callable[[str], bool]]
"""What may be answered besides the choices, and the check of it."""

SKIP = "skip"
LEAVE_ROW_OUT = {SKIP: t("Leave the row out")}


class Questions:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self.asked: dict[str, Question] = {}

    def ask(
        self,
        kind: Kind,
        about: object,
        text: str,
        choices: Mapping[str, str],
        takes: Takes | None = None,
    ) -> str | None:
        """Gives the answer, if there is one that fits. Asked again about the same thing, it is still one question."""
        key = f"{kind} {about}"
        if key not in self.asked:
            answer = self._answers.get(key, self._answers.get(kind))
            fits = answer is not None and (answer in choices or (takes is not None and takes[1](answer)))
            self.asked[key] = Question(
                id=key,
                kind=kind,
                text=text,
                choices=[{"value": value, "label": label} for value, label in choices.items()],
                takes=takes[0] if takes else None,
                answer=answer if fits else None,
            )
        return self.asked[key]["answer"]

    @property
    def open(self) -> list[Question]:
        return [question for question in self.asked.values() if question["answer"] is None]
