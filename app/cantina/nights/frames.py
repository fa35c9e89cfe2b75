"""Makes a night's frames. A program is sent everything, and each of Cantina's pages only what it shows.

The socket's `?page=` is `night` for the night's own page, `all` once that page shows every list, `tv`, or `table:ROOM`
for the page of one of its tables.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Any, cast

import segno

from cantina.core.clock import SECOND
from cantina.core.languages import SharedJson
from cantina.nights import protocol as f
from cantina.nights.info import NightParts, Presences, rank_head
from cantina.nights.model import Guest, Night, Plan, Wifi
from cantina.nights.standings import Rank
from cantina.streams.connection import Viewer
from cantina.streams.hooks import FrameInputs

MOST_SHOWN_WHOLE = 24
"""With more guests than this, a guest's phone shows only their own table and the leaders, until it asks for all."""
LEADERS = 10

_TABLE_PAGE = "table:"


class NightFrames:
    def __init__(self, inputs: FrameInputs[Night], presences: Presences) -> None:
        self._inputs = inputs
        self._night = inputs.state
        self._parts = NightParts(inputs.state, inputs.followed, presences, inputs.memo, inputs.now)

    def __call__(self, viewer: Viewer) -> Mapping[str, Any]:
        night, page, me = self._night, viewer.page, self._night.owner(viewer.device)
        if page and page.startswith(_TABLE_PAGE):
            return self._for_a_table(me, page.removeprefix(_TABLE_PAGE))
        frame: dict[str, Any] = {"type": "state", "now": self._inputs.now // SECOND, "you": _you(night, viewer.device)}
        if me and me.host and page != "tv":
            frame["you"]["wishes"] = self._parts.wishes
        if page is None:
            return {**frame, "seq": self._inputs.seq, "night": self._for_programs.written_in(viewer.language)}
        if page == "tv":
            wifi = night.plan.wifi
            frame["wifi_qr"] = wifi and self._parts.kept("wifi", wifi, lambda: _qr(wifi))
            return {**frame, "night": self._for_the_hall.written_in(viewer.language), "due": None}
        frame["due"] = self._due(me)
        if page == "all" or (me and me.host) or len(night.guests) <= MOST_SHOWN_WHOLE:
            view = self._for_hosts if me and me.host else self._for_the_hall
            return {**frame, "seq": self._inputs.seq, "night": view.written_in(viewer.language)}
        return {**frame, "night": self._without_a_draft(self._for_a_guest(me))}

    @cached_property
    def _for_programs(self) -> SharedJson:
        return self._inputs.shared("programs", self._parts.whole)

    @cached_property
    def _for_hosts(self) -> SharedJson:
        return self._inputs.shared("pages", self._whole_view)

    @cached_property
    def _for_the_hall(self) -> SharedJson:
        if not self._night.draft:
            return self._for_hosts
        return self._inputs.shared("hall", self._without_a_draft(self._whole_view))

    def _without_a_draft(self, view: f.NightView) -> f.NightView:
        if not self._night.draft:
            return view
        return {**view, "tables": [], "guests": [{**guest, "table": None} for guest in view["guests"]]}

    @cached_property
    def _whole_view(self) -> f.NightView:
        return {
            **self._head,
            "whole": True,
            "guests": list(self._guests.values()),
            "tables": self._parts.tables,
            "standings": list(self._ranks.values()),
            "payments": self._parts.payments,
            "earlier_payments": self._parts.earlier_payments,
            "booked": dict(self._parts.settlement.booked),
        }

    def _for_a_guest(self, me: Guest | None) -> f.NightView:
        own = me.id if me else ""
        table = None if self._night.draft else self._parts.seats.get(own)
        payments = [each for each in self._parts.payments if own in (each["payer"], each["payee"])]
        earlier = [each for each in self._parts.earlier_payments if own in (each["payer"], each["payee"])]
        ranks = [rank for at, rank in enumerate(self._ranks.values()) if at < LEADERS or rank["guest"] == own]
        mates = (player["guest"] for player in (table["players"] if table else ()))
        named = {own, *mates, *(rank["guest"] for rank in ranks)}
        named.update(who for each in (*payments, *earlier) for who in (each["payer"], each["payee"]))
        return {
            **self._head,
            "whole": False,
            # Whoever is at the door may need to find their own name.
            "guests": [guest for guest in self._guests.values() if me is None or guest["host"] or guest["id"] in named],
            "tables": [table] if table else [],
            "standings": ranks,
            "payments": payments,
            "earlier_payments": earlier,
            "booked": {guest: amount for guest, amount in self._parts.settlement.booked if guest == own},
        }

    def _for_a_table(self, me: Guest | None, room: str) -> f.TableFollowerFrame:
        night = self._night
        number, table = night.table_in(room) or (0, None)
        seated = me is not None and me.id in self._parts.seats
        return {
            "type": "state",
            # A draft calls nobody away from their table.
            "phase": "break" if night.draft else night.phase,
            "sitting": night.sitting_no - night.draft,
            "you": {"guest": me.id, "host": me.host, "seated": seated} if me else None,
            "due": self._due(me),
            "table": {"sitting": number, "number": table.number, "over": table.over} if table else None,
        }

    def _due(self, me: Guest | None) -> str | None:
        table = self._parts.seats.get(me.id) if me and not me.host else None
        return table["room"] if table and not table["over"] else None

    @cached_property
    def _head(self) -> f.ViewHead:
        night, parts = self._night, self._parts
        ranks, wifi = parts.ranks, night.plan.wifi
        return {
            **parts.head,
            "wifi": {"name": wifi.name, "password": wifi.password} if wifi else None,
            "lengths": [each.rounds or night.plan.rounds for each in night.sittings],
            "cut_short": [number for number, each in enumerate(night.sittings, 1) if each.cut_short],
            "unsettled": night.ended and bool(night.tables_in_play()),
            "printed": len(night.sittings) + 1 in night.printed,
            "counts": {
                "guests": len(night.guests),
                "playing": sum(guest.to_seat for guest in night.guests.values()),
                "expected": sum(not guest.arrived for guest in night.guests.values()),
                "tables": len(parts.tables),
                "finished": sum(table["over"] for table in parts.tables),
                "ranked": len(ranks),
                "winners": sum(rank.place == 1 for rank in ranks),
            },
            "unentered": [
                {"sitting": number, "table": table.number, "room": table.room}
                for number, (sitting, results) in enumerate(zip(night.sittings, parts.results, strict=True), 1)
                for table, result in zip(sitting.tables, results, strict=True)
                if result.unentered
            ],
        }

    @cached_property
    def _guests(self) -> Mapping[str, f.GuestView]:
        night = self._night
        played = frozenset().union(*(sitting.guests for sitting in night.sittings))
        printed = enumerate(night.printed.get(night.sitting_no, ()), 1)
        cards = {guest: number for number, table in printed for guest in table}
        views: dict[str, f.GuestView] = {}
        for guest in self._parts.guests:
            id_ = guest["id"]
            more = {"played": id_ in played, "may_be_member": night.guests[id_].may_be_member}
            views[id_] = cast(f.GuestView, {**guest, **more})
            if guest["table"] and cards.get(id_, guest["table"]) != guest["table"]:
                views[id_]["card"] = cards[id_]
        return views

    @cached_property
    def _ranks(self) -> Mapping[str, f.RankView]:
        parts = self._parts
        return parts.kept("rank_views", parts.rank_inputs, lambda: _rank_views(parts.ranks, self._night.plan))


def _qr(wifi: Wifi) -> str:
    return segno.make_qr(wifi.as_code, error="m").svg_data_uri(omitsize=True)


def _rank_views(ranks: Sequence[Rank], plan: Plan) -> dict[str, f.RankView]:
    views: dict[str, f.RankView] = {}
    for _, group in groupby(ranks, attrgetter("score")):
        level = list(group)
        broken = plan.ranking == "places" and level[0].place != level[-1].place
        for rank in level:
            places = [each.place if each and each.rounds else 0 for each in rank.finishes]
            views[rank.guest] = cast(f.RankView, {**rank_head(rank), "places": places})
            if rank.made_up:
                views[rank.guest]["made_up"] = rank.made_up
            if broken:
                views[rank.guest]["tie_break"] = True
    return views


def _you(night: Night, device: str | None) -> f.You:
    me = night.owner(device)
    host = me is not None and me.host
    knocks = [each for each in night.knocks if host or each.device == device]
    return {
        "guest": me.id if me else None,
        "host": host,
        "knocks": [{"knock": each.id, "guest": each.guest} for each in knocks],
    }
