"""The club as its page shows it."""

from collections import Counter
from collections.abc import Mapping

from cantina.clubs.entries import title_of
from cantina.clubs.model import MOST_UNFINISHED, ROOM, Club, Unfinished
from cantina.clubs.night_stage import stage_text
from cantina.clubs.protocol import (
    ClubInfo,
    KittyInfo,
    Lineup,
    MemberInfo,
    NextNightInfo,
    Payment,
    UnfinishedInfo,
    WaitingFrame,
)
from cantina.core.clock import SECOND
from cantina.core.money import digits
from cantina.rooms.model import Room
from cantina.streams.connection import Viewer
from cantina.streams.hooks import FrameBuilder, FrameInputs
from cantina.streams.hub import Hub
from cantina_engine.core.text import t

MOST_FOLLOWED = 24


def followed(club: Club) -> list[str]:
    """The rooms that are shown live."""
    return [each.id for each in _in_order(club) if each.kind == ROOM][:MOST_FOLLOWED]


def _in_order(club: Club) -> list[Unfinished]:
    """Those under way first, and the latest of them first."""
    return sorted(club.unfinished.values(), key=lambda each: each.started)[::-1][:MOST_UNFINISHED]


def frame_builder(hub: Hub, inputs: FrameInputs[Club]) -> FrameBuilder:
    people, shared = inputs.state.people, _for_anyone(hub, inputs.seq, inputs.state, inputs.followed)

    def build(viewer: Viewer) -> Mapping[str, object]:
        device = viewer.device
        knock = next((each for each in people.knocks if each.device == device), None)
        if knock and device not in people.devices:
            return WaitingFrame(type="waiting", knock=knock.id, name=people.member(knock.member).name)
        return {"type": "state", **_for_device(shared, inputs.state, device)}

    return build


def club_info(hub: Hub, seq: int, club: Club, rooms: Mapping[str, Room], device: str | None) -> ClubInfo:
    return _for_device(_for_anyone(hub, seq, club, rooms), club, device)


def _for_device(shared: ClubInfo, club: Club, device: str | None) -> ClubInfo:
    member = club.people.reader(device)
    knocks = club.people.knocks if member and member.admin else ()
    return {
        **shared,
        "you": member.id if member else None,
        "knocks": [{"id": knock.id, "member": knock.member} for knock in knocks],
    }


def _for_anyone(hub: Hub, seq: int, club: Club, rooms: Mapping[str, Room]) -> ClubInfo:
    charter, in_play = club.charter, _in_play(club, rooms)
    members = [
        MemberInfo(
            id=member.id,
            name=member.name,
            balance=club.balances.get(member.id, 0),
            in_play=in_play[member.id],
            colour=member.colour,
            admin=member.admin,
            retired=member.retired,
            claimed=club.people.is_claimed(member),
            phone=bool(member.devices),
            pay_link=member.pay_link,
        )
        for member in club.people.members.values()
    ]
    return ClubInfo(
        seq=seq,
        name=charter.name,
        currency=charter.currency,
        digits=digits(charter.currency),
        time_zone=charter.time_zone,
        rules=dict(charter.rules),
        you=None,
        members=members,
        aliases=dict(club.people.aliases),
        settle_up=settle_up(club),
        unfinished=[_unfinished(hub, club, each, rooms.get(each.id)) for each in _in_order(club)],
        last_game=_lineup(club, club.last_start) if club.last_start else None,
        knocks=[],
        entries=club.entries,
        nights=len(club.nights),
        kitty=kitty_info(club),
        next_night=next_night_of(club),
    )


def kitty_info(club: Club) -> KittyInfo | None:
    if (kitty := club.kitty) is None:
        return None
    keeper = club.people.known_as(kitty.keeper)
    return KittyInfo(keeper=keeper, total=club.in_kitty, goal=kitty.goal, purpose=kitty.purpose)


def next_night_of(club: Club) -> NextNightInfo | None:
    if (night := club.next_night) is None or night.called_off:
        return None
    coming = dict.fromkeys(map(club.people.member, night.coming))
    return NextNightInfo(
        number=night.number,
        at=night.at // SECOND,
        local=club.charter.clock_at(night.at).strftime("%Y-%m-%dT%H:%M"),
        over_at=club.charter.end_of_night(night.at) // SECOND,
        place=night.place,
        coming=[member.id for member in coming if not member.retired],
    )


def settle_up(club: Club) -> list[Payment]:
    return [{"from": debt.payer, "to": debt.payee, "amount": debt.amount} for debt in club.plan]


def _lineup(club: Club, listed: Unfinished) -> Lineup:
    members = list(dict.fromkeys(map(club.people.known_as, listed.members)))
    return Lineup(game=listed.game, mode=listed.mode, cash=listed.cash, kitty=listed.kitty, members=members)


def _in_play(club: Club, rooms: Mapping[str, Room]) -> Counter[str]:
    money: Counter[str] = Counter()
    for room in rooms.values():
        setup = room.setup
        if room.play and room.phase == "playing" and setup.definition.for_money and not setup.terms.cash:
            for player, total in zip(setup.players, setup.game.standing(room.play.state).totals, strict=False):
                money[club.people.known_as(player.member or "")] += total
    return money


def _unfinished(hub: Hub, club: Club, listed: Unfinished, room: Room | None) -> UnfinishedInfo:
    info = UnfinishedInfo(
        **_lineup(club, listed),
        kind=listed.kind,
        id=listed.id,
        path=hub.services[listed.kind].path.format(listed.id),
        title=title_of(listed.title, listed.game),
        stage=stage_text(listed.stage or "") or (t("Under way") if listed.started else t("In the lobby")),
        started=listed.started,
        pot=0,
        next=None,
    )
    if room:
        setup = room.setup
        seated = (setup.people[seat.player].member for seat in setup.seats if seat.status in ("playing", "waiting"))
        info["members"] = [club.people.known_as(member) for member in seated if member]
        if room.play:
            standing = setup.game.standing(room.play.state)
            info["stage"], info["pot"] = setup.fill(standing.stage), standing.pot
            if len(standing.waiting_for) == 1 and (member := setup.players[standing.waiting_for[0]].member):
                info["next"] = club.people.known_as(member)
    return info
