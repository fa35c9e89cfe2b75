"""What has been stored since release 0.2.0, for `make`. Each part gives streams as (name, token, routes)."""

from datetime import UTC, datetime, timedelta

from tests.clubs.regulars import Regulars
from tests.nights.hosting import Night, score
from tests.serving import eventually

NAMES = ["Ana", "Luis", "Marta", "Sam"]
SHARED = {"names": NAMES[:1], "players": NAMES[1:], "coach": True}


def of_room(client):
    return client.stream, client.token, [f"/api/rooms/{client.stream}/{route}" for route in ("ledger", "sheet")]


def of_club(club):
    routes = "", "/history", "/records", "/kitty/entries", "/imports"
    return f"club/{club.id}", club.tokens[club.admin], [f"/api/clubs/{club.id}{route}" for route in routes]


def rooms(server):
    train = server.table("train", **SHARED, take_backs=True, rules={"rounds": 2, "engine": "dealt"})
    train.play_until(lambda frame: "take_back" in frame)
    (host,) = train
    host.room("take_back")
    host.room("configure", call_link="https://example.org/call")
    tiles = host.ask({"type": "ask", "question": {"type": "plan"}})["answer"]["tiles"]
    seat = host.frame["seat"]
    host.room("plan", seat=seat, moves=[{"type": "play", "tile": tile, "train": seat} for tile in tiles[:1]])
    host.room("autoplay", seat=seat, forced=True)
    host.room("end")
    yield host

    poker = server.table("poker", **SHARED, rules={"contracts": 1, "buys": 3, "must_lay": True})
    (host,) = poker
    for drawn_from in "stock", "discard":
        mover = host.frame["view"]["to_move"]
        for action in "buy", "withdraw", "buy":
            host.act({"type": action}, seat=(mover + 2) % 4)
        host.act({"type": "draw", "from": drawn_from}, seat=mover)
        poker.play_until(lambda frame, mover=mover: frame["view"]["to_move"] != mover)
    yield host

    bots = server.table("poker", NAMES[:1], coach=True, bots=["casual"] * 2, rules={"contracts": 1, "buys": 3})
    (host,) = bots
    for _ in range(6):
        eventually(lambda: server.clock.advance(1) or host.sync()["view"]["to_move"] == 0)
        bots.move()
    host.room("resign")
    host.room("skip_to_end")
    eventually(lambda: server.clock.advance(5) or host.sync()["room"]["phase"] == "over")
    yield host

    (keeper,) = server.table(**SHARED, mode="score", rules={"stake": 500})
    keeper.room("end")
    keeper.room("undo_end")
    earlier = round((datetime.now(UTC) - timedelta(hours=1)).timestamp() * 1000)
    for loser in 1, 2, 3:
        keeper.act({"type": "lost", "loser": loser, "made_at": earlier})
    server.created(f"/api/rooms/{keeper.stream}/club", {"name": "From a room"}, keeper.token)
    keeper.until(lambda frame: "parent" in frame["room"])
    yield keeper


def club(server):
    regulars = Regulars(server, NAMES)
    ids, now = regulars.ids, datetime.now(UTC)
    regulars.do("/kitty", {"keeper": ids["Luis"], "goal": 20000, "purpose": "Dinner"})
    regulars.do("/kitty/chip-in", {"id": "in", "amount": 700})
    regulars.do("/kitty/spend", {"id": "out", "amount": 200, "note": "Crisps"})
    regulars.do("/next-night", {"at": (now + timedelta(days=5)).isoformat()})
    regulars.do("/next-night/answer", {"coming": True})
    regulars.do(f"/members/{ids['Ana']}/pay-link", {"link": "https://example.org/ana"})
    assert regulars.bring("Date,Ana,Luis\n2024-03-07,5,-5\n2024-03-14,-2,2\n").status_code == 201
    game = {"game": "mexico", "players": [ids["Ana"], ids["Sam"]], "played_at": now.isoformat(), "kitty": 10}
    regulars.do("/games", {**game, "id": "winner", "winner": ids["Sam"]})
    regulars.do("/games", {**game, "id": "rounds", "entries": [{"type": "lost", "loser": 1}] * 6})
    server.created("/api/me/link", {}, regulars.tokens["Ana"])
    return regulars


def night(server):
    plan = {"mode": "score", "rounds": 2, "sittings": 2, "table_size": 3, "ranking": "totals", "fee": 500}
    evening = Night(server, 6, **plan, prizes=[70, 30], ends_at=(datetime.now(UTC) + timedelta(hours=3)).isoformat())
    ids = {guest["name"]: guest["id"] for guest in evening.info["guests"]}
    evening.do("tick", guests=list(ids.values()), paid=True)
    evening.do("keep_apart", guests=[ids["Marta"], ids["Tom"]])
    evening.do("plan_seating")
    evening.do("draw_tables", draft=True)
    first, second = evening.start()
    evening.do("add_minutes", minutes=5)
    evening.do("enter_totals", room=first["room"], totals={each["guest"]: 20 for each in first["players"]})
    evening.do("end_sitting")
    eventually(lambda: evening.ask("reopen_table", room=second["room"])["type"] == "state")
    table = evening.connect("Marta", second["room"])
    table.until(lambda frame: frame["room"]["phase"] == "playing")
    score(table, 1, **{each["name"]: 7 * place for place, each in enumerate(second["players"])})
    evening.do("finish", unentered="leave_out")
    evening.until(lambda info: info["phase"] == "finished")
    made = server.created(f"{evening.api}/club", {"name": "The hall"}, evening.tokens["Marta"])["club"]
    eventually(lambda: server.get(f"/api/clubs/{made}/history", evening.tokens["Marta"]).json()["entries"])
    return [
        (f"night/{evening.id}", evening.tokens["Marta"], [evening.api]),
        (f"club/{made}", evening.tokens["Marta"], [f"/api/clubs/{made}/history"]),
    ]


def corrected_night(server):
    evening = Night(server, 2, game="mexico", mode="score", rounds=1, sittings=1)
    evening.start()
    table = evening.at(1)
    table.act({"type": "lost", "loser": 0})
    evening.until(lambda info: info["phase"] == "break")
    evening.do("finish")
    table.act({"type": "lost", "loser": 1, "round": 1, "replaces": table.sync()["view"]["entries"][0]["id"]})
    evening.until(lambda info: info["earlier_payments"])
    evening.do("tick_payments", payments=[0], paid=False)
    return f"night/{evening.id}", evening.tokens["Marta"], [evening.api]


def paused_night(server):
    """Its table entered one round, and then went on with paper."""
    ends_at = (datetime.now(UTC) + timedelta(hours=3)).isoformat()
    evening = Night(server, 2, mode="score", rounds=4, sittings=1, ends_at=ends_at)
    (seated,) = evening.start()
    score(evening.at(1), 1, **{each["name"]: 7 * place for place, each in enumerate(seated["players"])})
    server.clock.advance(20 * 60)
    evening.do("pause")
    return f"night/{evening.id}", evening.tokens["Marta"], [evening.api]


def additions(server):
    earlier = [*map(of_room, rooms(server)), of_club(club(server))]
    return [*earlier, *night(server), corrected_night(server), paused_night(server)]
