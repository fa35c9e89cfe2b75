"""Poker's "May I?" over real sockets: staleness, a shared phone, and bots."""

from tests.serving import Server, accepted, refused

BUY, WITHDRAW, STOCK = {"type": "buy"}, {"type": "withdraw"}, {"type": "draw", "from": "stock"}
RULES = {"buys": 3}
PAIRS = ["8S", "8D", "5C", "5D", "5H", "3C", "4S", "6S", "9S", "10D", "JD"]
ODD = ["AS", "3S", "4D", "6D", "7C", "9C", "10C", "JC", "QH", "KH", "5S"]


def discard_new_card(client, **fields):
    return client.act({"type": "discard", "card": client.sync()["view"]["new_card"]}, **fields)


def test_an_ask_and_the_movers_action_leave_each_other_good(server):
    server.chance.script(0)
    ana, luis, sam = server.table("poker", rules=RULES)
    turn, upcard = ana.frame["turn"], ana.frame["view"]["discard"]
    assert (ana.frame["out_of_turn"], luis.frame["legal"]) == ([1, 2], [BUY])
    assert sam.act(BUY, turn=turn, id="ask")["turn"] == turn
    assert sam.act(BUY, turn=turn, id="ask")["view"]["asked"] == [2], "a double tap"
    ana.act(STOCK, turn=turn)
    assert luis.act(BUY, turn=turn)["view"]["asked"] == [1, 2]
    discard_new_card(ana)
    mine, theirs = (each.sync()["events"][0] for each in (luis, sam))
    assert luis.frame["view"]["hand"][-2:] == [upcard, mine["extra"]]
    assert (theirs["type"], theirs["seat"], theirs["extra"]) == ("bought", 1, None)
    refused(sam.try_act(BUY, turn=turn), "stale")
    accepted(sam.try_act(BUY))


def test_a_shared_phone_asks_for_any_of_its_seats_and_is_shown_one_hand(server):
    server.chance.script(3)
    room, (token, others) = server.open_room("poker", ["Ana", "Luis"], players=["Tom", "Eva"], rules=RULES, coach=True)
    phone, luis = server.connect(f"{room}?page=room", token), server.connect(room, others)
    hand = phone.room("start")["view"]["hand"]
    assert (phone.frame["seat"], phone.frame["out_of_turn"]) == (0, [0, 1, 2])
    for seat, action in [(1, BUY), (2, BUY), (1, WITHDRAW)]:
        phone.act(action, seat=seat)
    refused(phone.try_act(BUY, seat=3), "forbidden")
    luis.sync()
    luis.act(STOCK)
    discard_new_card(luis)
    assert phone.sync()["view"]["hand_sizes"] == [11, 11, 13, 11]
    shown = [frame for frame in phone.heard if frame.get("view")]
    assert all((frame["seat"], frame["view"]["hand"]) == (0, hand) for frame in shown)
    assert [event["extra"] for frame in shown for event in frame["events"] if event["type"] == "bought"] == [None]


def test_a_shared_phones_hint_is_for_the_hand_that_it_shows(server):
    server.chance.script(1, *ODD, *ODD, *PAIRS, "8H")
    room, (token, _) = server.open_room("poker", ["Ana", "Luis"], rules=RULES, coach=True)
    phone = server.connect(f"{room}?page=room", token)
    phone.room("add_seat", name="Tom")
    assert (phone.room("start")["seat"], phone.frame["out_of_turn"]) == (2, [0, 2])
    hint = phone.ask({"type": "hint"})
    assert (hint["seat"], hint["action"]) == (2, BUY)


def test_bots_ask_and_leave_a_person_time_to_ask(tmp_path):
    with Server(tmp_path, bot_delay=1) as server:
        server.clock.freeze()
        # A bot leads and has no use for the 8♥ that is turned up. It makes the other bot's contract.
        server.chance.script(1, *ODD, *PAIRS[2:], "QS", "QD", *PAIRS, "8H", "7H")
        (ana,) = server.table("poker", ["Ana"], bots=["casual"] * 2, rules=RULES)
        server.clock.advance(2.6)
        view = ana.until(lambda frame: frame["view"]["drawn"])["view"]
        assert (view["asked"], view["on_offer"]) == ([2], "8H")
        server.clock.advance(1.3)
        assert ana.sync()["view"]["to_move"] == 1
        assert ana.act(BUY)["view"]["asked"] == [2, 0]
        server.clock.advance(7)
        assert ana.until(lambda frame: frame["view"]["to_move"] != 1)["view"]["buys_left"] == [3, 3, 2]
