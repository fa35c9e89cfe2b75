"""What holds for every game in both modes."""

import pickle
from contextlib import contextmanager
from dataclasses import fields, is_dataclass, replace
from unittest import mock

import orjson

from cantina_engine.core import text
from cantina_engine.core.decision import Decided
from cantina_engine.core.log import Log


def through_json(value):
    return orjson.loads(orjson.dumps(value))


@contextmanager
def evolving():
    """Gives the events that are evolved meanwhile. Every game's `evolve` tells its log of each."""
    evolved, after = [], Log.after

    def counted(log, event, keep):
        evolved.append(event)
        return after(log, event, keep)

    with mock.patch.object(Log, "after", counted):
        yield evolved


def checked_step(match, step):
    """Takes a step that gives events. Each is evolved once, and shown under the next numbers of the log."""
    game, before = match.game, match.state
    with evolving() as evolved:
        events = step()
    assert isinstance(events, Decided)
    assert evolved == list(events)
    if game.same_standing(before, match.state):
        was, now = (replace(game.standing(state), waiting_for=()) for state in (before, match.state))
        assert (was, was.stage_code) == (now, now.stage_code)
    legal = game.legal(match.state, match.state.to_move or 0)
    assert orjson.loads(game.write_actions(legal)) == [action.to_json() for action in legal]
    seen = game.visible_events(match.state, events)(None)
    assert [each.says for each in seen] == [each.says for event in events if (each := game.witness(event, None))]
    assert [each.no for each in seen] == list(range(before.log.count + 1, match.state.log.count + 1))
    recent = match.view().recent
    assert all(one is other for one, other in zip(seen[::-1], recent[::-1], strict=False)), "a line is composed once"
    for each in seen:
        assert all(f"{{seat:{seat}}}" in each.says or f"{{seat:{seat}'s}}" in each.says for seat in each.you)
        assert each.says not in each.you.values()
    return events


def assert_events_fold_to(state, game, start, events):
    """`state` is the one that deciding led to. Reading the events back gives the same, and makes no sentence."""
    read_back = game.read_events(through_json(list(events)))
    assert list(read_back) == list(events)
    with mock.patch.object(text, "text_from", side_effect=AssertionError("evolve made a sentence")):
        assert game.fold(start, read_back) == state


def assert_survives_a_snapshot(game, state):
    loaded = game.load_state(through_json(game.dump_state(state)))
    assert loaded == state
    assert orjson.dumps(game.view(loaded, 0)) == orjson.dumps(game.view(state, 0))
    assert not any(isinstance(value, text.Text) for value in _values_in(state))
    assert b"cantina_engine.core.text" not in pickle.dumps(state), "what views have composed is no part of the state"


def _values_in(value):
    yield value
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, dict):
        value = list(value.values())
    for each in value if isinstance(value, list | tuple) else ():
        yield from _values_in(each)
