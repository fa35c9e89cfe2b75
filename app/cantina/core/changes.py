"""The difference between two values that are to be written as JSON, as docs/api.md describes it."""

from collections.abc import Mapping, Sequence
from typing import Any

Change = dict[str, Any] | list[Any]

_ABSENT = object()
_PLAIN = frozenset({int, str, bool, float, type(None)})
_SHORT = 8


class Differ:
    """Viewers' frames share most of their parts, so one of these works out each part's change once for them all."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, int], tuple[object, object, Change | None]] = {}
        """By identity. It holds both values, so that no other can come to have their ids."""

    def of_fields(self, old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Change]:
        changes: dict[str, Change] = {}
        for name, value in new.items():
            before = old.get(name, _ABSENT)
            if before is not value and (change := self._of(before, value)) is not None:
                changes[name] = change
        if old.keys() != new.keys():
            changes.update((name, []) for name in old if name not in new)
        return changes

    def _of(self, old: Any, new: Any) -> Change | None:
        kind = type(new)
        if kind is not type(old):
            return [new]
        if kind in _PLAIN:
            return None if old == new else [new]
        key = id(old), id(new)
        if key not in self._known:
            self._known[key] = old, new, self._of_alike(old, new, kind)
        return self._known[key][2]

    def _of_alike(self, old: Any, new: Any, kind: type) -> Change | None:
        if kind is tuple or kind is list:
            return None if old == new else self._of_items(old, new)
        # JSON leaves out a dataclass's private attributes, which are caches.
        if hasattr(kind, "__dataclass_fields__") and hasattr(new, "__dict__"):
            changes = self.of_fields(old.__dict__, new.__dict__)
            return {name: change for name, change in changes.items() if name[0] != "_"} or None
        return None if old == new else [new]

    def _of_items(self, old: Sequence[Any], new: Sequence[Any]) -> Change:
        if not old or not new or (len(new) <= _SHORT and type(new[0]) in _PLAIN):
            return [new]
        # A log loses its oldest lines and gains new ones.
        dropped = old.index(new[0]) if new[0] in old else len(old)
        kept = len(old) - dropped
        if kept and old[dropped:] == new[:kept]:
            return [dropped, new[kept:]]
        if len(old) != len(new):
            return [new]
        pairs = enumerate(zip(old, new, strict=True))
        changes = {str(at): change for at, (a, b) in pairs if a is not b and (change := self._of(a, b)) is not None}
        return changes if 2 * len(changes) <= len(new) else [new]
