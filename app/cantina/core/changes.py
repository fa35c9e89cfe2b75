"""The difference between two values that are to be written as JSON, as docs/api.md describes it."""

from collections.abc import Mapping, Sequence
from itertools import compress
from operator import is_not, or_
from typing import Any

Change = dict[str, Any] | list[Any]

_PLAIN = frozenset({int, str, bool, float, type(None)})
_SHORT = 8


class Differ:
    """Viewers' frames share most of their parts, so one of these works out each part's change once for them all."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, int], tuple[object, object, Change | None]] = {}
        """By identity. It holds both values, so that no other can come to have their ids."""
        self._first: dict[tuple[str, ...], tuple[Mapping[str, Any], Mapping[str, Any], dict[str, Change]]] = {}
        """By their names: the first fields that were compared, and their changes."""

    def of_fields(self, old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Change]:
        names = tuple(new)
        if names != tuple(old):
            kept = [name for name in names if name in old]
            changes = self.of_fields({name: old[name] for name in kept}, {name: new[name] for name in kept})
            changes.update((name, [new[name]]) for name in names if name not in old and name[0] != "_")
            return changes | {name: [] for name in old if name not in new and name[0] != "_"}
        olds, news = old.values(), new.values()
        if first := self._first.get(names):
            # One viewer's fields are another's, but for a few.
            changes = first[2].copy()
            in_doubt = map(or_, map(is_not, olds, first[0].values()), map(is_not, news, first[1].values()))
        else:
            changes, in_doubt = {}, map(is_not, olds, news)
        for name in compress(names, in_doubt):
            before, value = old[name], new[name]
            # JSON leaves out a dataclass's private attributes, which are caches.
            if before is not value and name[0] != "_" and (change := self._of(before, value)) is not None:
                changes[name] = change
            elif first:
                changes.pop(name, None)
        self._first.setdefault(names, (old, new, changes))
        # Their order would otherwise tell something of the first viewer's secrets.
        return dict(sorted(changes.items()))

    def _of(self, old: Any, new: Any) -> Change | None:
        kind = type(new)
        if kind is not type(old):
            return [new]
        if kind is tuple or kind is list:
            if old == new:
                return None
            if not old or not new or (len(new) <= _SHORT and type(new[0]) in _PLAIN):
                return [new]
        elif kind in _PLAIN or not (hasattr(kind, "__dataclass_fields__") and hasattr(new, "__dict__")):
            return None if old == new else [new]
        key = id(old), id(new)
        if key not in self._known:
            is_list = kind is tuple or kind is list
            change = self._of_items(old, new) if is_list else self.of_fields(old.__dict__, new.__dict__) or None
            self._known[key] = old, new, change
        return self._known[key][2]

    def _of_items(self, old: Sequence[Any], new: Sequence[Any]) -> Change:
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
