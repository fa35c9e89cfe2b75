"""Reads the Python, Jinja and JavaScript sources for their messages, and for text that is not in one.

Babel's own extractors read tokens, and miss a message inside an f-string or inside another message's parameters.
"""

import ast
import json
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html.parser import HTMLParser
from pathlib import Path

from jinja2 import Environment, nodes

ROOT = Path(__file__).parent.parent

# Which of its arguments are the context, the key and the plural.
KEYWORDS: dict[str, tuple[int | None, int, int | None]] = {
    "t": (None, 0, None),
    "rich": (None, 0, None),
    "tc": (0, 1, None),
    "plural": (None, 0, 1),
    "richPlural": (None, 0, 1),
    "you": (None, 1, None),
    "you_plural": (None, 1, 2),
}
_NOT_SHOWN_CALLS = {
    "compile",
    "cast",
    "TypedDict",
    "Unusable",
    "TypeVar",
    "TypeVarTuple",
    "TypeError",
    "LookupError",
    "NotImplementedError",
    "RuntimeError",
}
_SHOWN_ATTRIBUTES = {"alt", "aria-label", "label", "placeholder", "title"}
_SHOWN_METAS = {"description", "og:description", "og:title"}
_STRING_METHODS = {"capitalize", "lower", "removeprefix", "removesuffix", "replace", "split", "title", "upper"}


@dataclass(frozen=True)
class Call:
    """A call of one of `KEYWORDS`."""

    file: str
    line: int
    name: str
    arguments: Sequence[str | None]
    """`None` for one that is not a plain string."""
    params: Sequence[str] | None
    """`None` where they cannot be told from the source."""
    glued: bool = False
    """Its result is added to, cut or recased."""

    def _argument(self, role: int) -> str | None:
        place = KEYWORDS[self.name][role]
        return self.arguments[place] if place is not None and place < len(self.arguments) else None

    @property
    def context(self) -> str | None:
        return self._argument(0)

    @property
    def key(self) -> str:
        return self._argument(1) or ""

    @property
    def plural(self) -> str | None:
        return self._argument(2)


@dataclass(frozen=True)
class Literal:
    """A string outside any message, with `{}` where it has a value."""

    file: str
    line: int
    text: str
    shown: bool = False
    """It stands where a page shows it, so that even one word of it counts."""


Found = Call | Literal


def read(files: Sequence[Path], root: Path = ROOT) -> Iterator[Found]:
    for file in files:
        name = file.relative_to(root).as_posix()
        if file.suffix == ".py":
            yield from _python(name, ast.parse(file.read_text("utf-8")), None)
        elif file.suffix == ".html":
            yield from _jinja(name, file.read_text("utf-8"))
    if scripts := [file.relative_to(root).as_posix() for file in files if file.suffix == ".js"]:
        command = ["node", str(ROOT / "tools" / "read-scripts.js"), json.dumps(KEYWORDS), *scripts]
        for each in json.loads(subprocess.run(command, cwd=root, stdout=subprocess.PIPE, check=True).stdout):
            yield Call(**each) if "name" in each else Literal(**each)


def source_files() -> list[Path]:
    patterns = ["engine/**/*.py", "app/**/*.py", "templates/**/*.html", "static/js/**/*.js"]
    return [file for pattern in patterns for file in sorted(ROOT.glob(pattern))]


def messages() -> Iterator[Call]:
    return (found for found in read(source_files()) if isinstance(found, Call) and found.key)


def _called(node: ast.AST | None) -> str:
    if isinstance(node, ast.Call):
        return node.func.attr if isinstance(node.func, ast.Attribute) else getattr(node.func, "id", "")
    return ""


def _plain(node: ast.AST) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _python(file: str, node: ast.AST, parent: ast.AST | None) -> Iterator[Found]:
    children = list(ast.iter_child_nodes(node))
    is_log = isinstance(node, ast.Call) and ast.unparse(node.func).startswith(("log.", "re."))
    is_docstring = isinstance(node, ast.Expr) and _plain(node.value) is not None
    is_annotation = node in (getattr(parent, "annotation", None), getattr(parent, "returns", None))
    target = node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", None)
    is_export = getattr(target, "id", "").lower() in ("__all__", "browser_types")
    is_audit = getattr(node, "name", "") == "audit"  # For `cantina check`.
    if is_log or is_audit or is_docstring or is_annotation or is_export or _called(node) in _NOT_SHOWN_CALLS:
        return
    if isinstance(node, ast.Assert):
        children = [node.test]
    elif _called(node) == "Command":
        # Its id is for the log.
        children = [each for each in children if not isinstance(each, ast.JoinedStr)]
    elif isinstance(node, ast.Call) and (name := _called(node)) in KEYWORDS:
        named = [each.arg for each in node.keywords]
        known = None if None in named or name.startswith("you") else [each for each in named if each]
        glued = isinstance(parent, ast.FormattedValue | ast.BinOp) or getattr(parent, "attr", "") in _STRING_METHODS
        yield Call(file, node.lineno, name, [_plain(each) for each in node.args], known, glued)
        yield from (Literal(file, node.lineno, text, True) for each in node.keywords if (text := _plain(each.value)))
        children = [each for each in children if _plain(getattr(each, "value", each)) is None and _plain(each) is None]
    elif isinstance(node, ast.JoinedStr):
        yield Literal(file, node.lineno, "".join(_plain(part) or "{}" for part in node.values))
        children = [part for part in node.values if _plain(part) is None]
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield Literal(file, node.lineno, node.value)
    for child in children:
        yield from _python(file, child, node)


def _jinja(file: str, source: str) -> Iterator[Found]:
    environment = Environment()
    yield from _expressions(file, environment.parse(source), None)
    page = _Page(file)
    # What is left without the template's own syntax, on the same lines.
    page.feed("".join(text if kind == "data" else "\n" * text.count("\n") for _, kind, text in environment.lex(source)))
    page.close()
    yield from page.found


def _constant(node: nodes.Node) -> str | None:
    return node.value if isinstance(node, nodes.Const) and isinstance(node.value, str) else None


def _expressions(file: str, node: nodes.Node, parent: nodes.Node | None) -> Iterator[Found]:
    children = list(node.iter_child_nodes())
    if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name) and node.node.name in KEYWORDS:
        named = None if node.dyn_kwargs else [each.key for each in node.kwargs]
        glued = isinstance(parent, nodes.Concat | nodes.Add | nodes.Filter)
        yield Call(file, node.lineno, node.node.name, [_constant(each) for each in node.args], named, glued)
        yield from (Literal(file, node.lineno, text, True) for each in node.kwargs if (text := _constant(each.value)))
        children = [each for each in (*node.args, *(each.value for each in node.kwargs)) if _constant(each) is None]
    elif text := _constant(node):
        yield Literal(file, node.lineno, text)
    for child in children:
        yield from _expressions(file, child, node)


class _Page(HTMLParser):
    def __init__(self, file: str) -> None:
        super().__init__()
        self._file = file
        self.found: list[Literal] = []

    def handle_data(self, data: str) -> None:
        lead = data[: len(data) - len(data.lstrip())]
        self.found.append(Literal(self._file, self.getpos()[0] + lead.count("\n"), data.strip(), shown=True))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        is_shown_meta = tag == "meta" and any(value in _SHOWN_METAS for _, value in attrs)
        for name, value in attrs:
            if value and (name in _SHOWN_ATTRIBUTES or (is_shown_meta and name == "content")):
                self.handle_data(value)
