"""Fails on text for people that bypasses the catalogue: `python -m tools.check_text [PATH...]`.

A string that only looks like such text is excused by a comment on its line or the one above: `untranslated: WHY`.
"""

import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from cantina.core.languages import placeholders
from tools.sources import KEYWORDS, ROOT, Call, Literal, read, source_files

FOR_THE_OWNER = (
    "app/cantina/cli/",
    "app/cantina/store/",
    "app/cantina/core/settings.py",
    "app/cantina/core/metrics.py",
    "app/cantina/streams/audit.py",
)
"""What only the server's owner reads, in a terminal, is in English."""

_WORD = re.compile(r"[^\W\d_]{2}")
_PROSE = re.compile(
    r"""^[“(]?[A-Z][a-z]+(?:[ .,:!?…’]|$)  # opens with a capital
    | (?:^|\ )[a-z’]{2,},?\ (?:[a-z]{2,}(?:[ .,]|$)|\{\})  # a word, and then a word or a value
    | \{\}(?:’s|[,:]?\ [a-z]{2,}(?:[ .,]|$))  # a value, and then a word""",
    re.VERBOSE,
)


def faults(files: Sequence[Path], root: Path = ROOT) -> Iterator[str]:
    for found in read(files, root):
        if fault := _of_call(found) if isinstance(found, Call) else _of_literal(found):
            lines = (root / found.file).read_text("utf-8").splitlines()
            if not any("untranslated: " in line for line in lines[max(found.line - 2, 0) : found.line]):
                yield f"{found.file}:{found.line}: {fault}"


def _of_call(call: Call) -> str | None:
    if any(call.arguments[place : place + 1] in ([], [None]) for place in KEYWORDS[call.name] if place is not None):
        return f"{call.name}() needs its message written out as a plain string."
    if call.glued:
        return f"“{call.key}” is added to or changed. Write the whole message."
    if call.params is not None:
        wanted, given = placeholders(call.key) | placeholders(call.plural or ""), set(call.params)
        if odd := (wanted ^ given) - ({"count"} if call.plural else set()):
            return f"“{call.key}” and its call disagree on {', '.join(sorted(odd))}."
    return None


def _of_literal(literal: Literal) -> str | None:
    text = literal.text.replace("Cantina", "").strip()
    if (_WORD if literal.shown else _PROSE).search(text):
        return f"“{' '.join(literal.text.split())[:70]}” bypasses the catalogue."
    return None


def main() -> None:
    within = [Path(each).resolve() for each in sys.argv[1:]] or [ROOT]
    files = [file for file in source_files() if any(map(file.is_relative_to, within))]
    checked = [file for file in files if not file.relative_to(ROOT).as_posix().startswith(FOR_THE_OWNER)]
    sys.exit("\n".join(faults(checked)) or None)


if __name__ == "__main__":
    main()
