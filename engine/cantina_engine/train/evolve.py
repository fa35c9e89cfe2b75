"""Applies facts to the state. Nothing here checks or scores."""

from dataclasses import replace
from typing import Any, TypeVar

from cantina_engine.core.values import changed
from cantina_engine.train import events as ev
from cantina_engine.train.scoring import Row
from cantina_engine.train.state import Train, TrainState
from cantina_engine.train.tiles import full_set, upright

T = TypeVar("T")
Changes = dict[str, Any]


def evolve(state: TrainState, event: ev.TrainEvent) -> TrainState:
    changes = _changes(state, event)
    since = changes.get("turn_starts", state.turn_starts)[0]
    changes["log"] = state.log.after(event, keep=state.log.count + event.is_logged - since)
    return changed(state, changes)


def _changes(state: TrainState, event: ev.TrainEvent) -> Changes:
    match event:
        case ev.TurnBegan(seat=seat):
            return {
                "to_move": seat,
                "step": "chain" if event.chain else "one",
                "drawn": None,
                "yet_to_start": _without(state.yet_to_start, seat),
                "turn_starts": (*state.turn_starts[-state.presence.count("playing") :], state.log.count),
            }
        case ev.Played():
            return _played(state, event)
        case ev.Drew(seat=seat, tile=tile):
            hands = _with(state.hands, seat, (*state.hands[seat], tile))
            return {"hands": hands, "boneyard": _without(state.boneyard, tile), "drawn": tile}
        case ev.Passed(seat=seat):
            return {"trains": _marked(state, seat)}
        case ev.DutyLapsed():
            return {"uncovered": _without(state.uncovered, event.owner)}
        case ev.Dealt():
            return _dealt(state, event)
        case ev.EngineLaid(seat=seat, engine=engine):
            return {"hands": _with(state.hands, seat, _without(state.hands[seat], (engine, engine)))}
        case ev.RoundEnded(result=result):
            return {"rows": (*state.rows, Row(result.points, result.missed)), "last_round": result, "brought": ()}
        case ev.GameEnded():
            return {"result": event.result, "to_move": None, "step": "one", "drawn": None, "uncovered": ()}
        case ev.Joined():
            return _joined(state, event)
        case ev.Left():
            return _left(state, event)
        case ev.LastRoundCalled():
            return {"rounds": event.round}
        case ev.MovedFor():
            return {}


def _played(state: TrainState, event: ev.Played) -> Changes:
    index = state.index_of(event.owner)
    train = state.trains[index]
    longer = Train(event.tile[1], (*train.tiles, event.tile), train.marker and not event.unmarks)
    uncovered = _without(state.uncovered, event.owner)
    return {
        "trains": _with(state.trains, index, longer),
        "hands": _with(state.hands, event.seat, _without(state.hands[event.seat], upright(event.tile))),
        "uncovered": (*uncovered, event.owner) if event.needs_cover else uncovered,
        "step": "second" if event.needs_second else state.step,
        "drawn": None,
    }


def _dealt(state: TrainState, event: ev.Dealt) -> Changes:
    set_aside = set() if event.shuffled_in else {(event.engine, event.engine)}
    taken = set_aside.union(*event.hands)
    return {
        "round": event.round,
        "engine": event.engine,
        "starter": event.starter,
        "presence": tuple("playing" if hand else "left" for hand in event.hands),
        "hands": event.hands,
        "boneyard": tuple(tile for tile in full_set(state.rules.set) if tile not in taken),
        "trains": (Train(event.engine),) * len(state.trains),
        "uncovered": (),
        "yet_to_start": tuple(seat for seat, hand in enumerate(event.hands) if hand),
        "abandoned": (),
        "turn_starts": (state.log.count,),
    }


def _joined(state: TrainState, event: ev.Joined) -> Changes:
    seat, rows, last = event.seat, state.rows, state.last_round
    changes: Changes = {"presence": _with(state.presence, seat, "waiting")}
    if seat == state.seats:
        changes["hands"] = (*state.hands, ())
        changes["trains"] = (*state.trains[:-1], Train(state.engine), state.trains[-1])
        charged = zip(rows, event.missed, strict=True)
        rows = tuple(Row((*row.points, points), (*row.missed, seat)) for row, points in charged)
        last = last and replace(last, hands=(*last.hands, ()))
    for change in event.brought:
        row = rows[change.round - 1]
        played = Row(_with(row.points, seat, row.points[seat] + change.points), _without(row.missed, seat))
        rows = _with(rows, change.round - 1, played)
    if event.brought_now is not None:
        changes["brought"] = (*state.brought, (seat, event.brought_now))
    return changes | {
        "rows": rows,
        "last_round": last and replace(last, points=rows[-1].points, missed=rows[-1].missed),
    }


def _left(state: TrainState, event: ev.Left) -> Changes:
    seat = event.seat
    return {
        "presence": _with(state.presence, seat, "left"),
        "hands": _with(state.hands, seat, ()),
        "abandoned": (*state.abandoned, (seat, state.hands[seat])),
        "boneyard": tuple(sorted(state.boneyard + state.hands[seat])),
        "trains": _marked(state, seat) if state.presence[seat] == "playing" else state.trains,
        "yet_to_start": _without(state.yet_to_start, seat),
    }


def _marked(state: TrainState, seat: int) -> tuple[Train, ...]:
    train = state.trains[seat]
    return _with(state.trains, seat, Train(train.end, train.tiles, marker=True))


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    if item not in items:
        return items
    index = items.index(item)
    return items[:index] + items[index + 1 :]
