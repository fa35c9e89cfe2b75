import pytest

from cantina.rooms.history.replay import FRAMES_A_PAGE

TWO = ("Ana", "Luis")
FOUR = (*TWO, "Marta", "Tom")


def fetch(server, table, what, game_no=1, token=None, **query):
    return server.get(f"/api/rooms/{table.room}/games/{game_no}/{what}", token, params=query)


def replay(server, table, **how):
    frames, start = [], 0
    while start is not None:
        page = fetch(server, table, "replay", start=start, **how).json()
        assert page["start"] == start == len(frames)
        frames, start = frames + page["frames"], page["next"]
    return frames


def play(table, moves):
    for _ in range(moves):
        if table.frame["room"]["phase"] == "playing":
            table.move()


def shown(frames):
    """Each commit that did something, as far as a table shows it."""
    moves = (frame for frame in frames if frame["type"] == "state" and frame["events"])
    return [(frame["seq"], frame["turn"], frame["view"], frame["events"]) for frame in moves]


def draw_in_secret(table):
    """In Mexican Poker. Gives who drew, and the sentence that only they heard."""
    mover = table.mover()
    [drew] = mover.act({"type": "draw", "from": "stock"})["events"]
    table.sync()
    seat = mover.frame["seat"]
    return seat, drew["says"].replace(f"{{seat:{seat}}}", mover.frame["room"]["seats"][seat]["name"])


@pytest.mark.parametrize("game", ["mexico", "train", "poker"])
def test_a_replay_shows_what_each_seat_and_a_spectator_saw_live(server, game):
    table = server.table(game, FOUR, start=False, coach=True)
    watcher = server.connect(table.room)
    table[0].room("start")
    play(table.sync(), FRAMES_A_PAGE + 5)
    assert shown(replay(server, table, seat=1, token=table[1].token)) == shown(table[1].heard)

    if table.frame["room"]["phase"] == "playing":
        table[0].room("end")
    table.sync()
    watcher.until(lambda frame: frame["room"]["phase"] == "over")
    for seat, client in enumerate(table):
        assert shown(replay(server, table, seat=seat)) == shown(client.heard)
    frames = replay(server, table)
    assert shown(frames) == shown(watcher.heard)
    assert all(frame["legal"] == [] for frame in frames)

    recap = fetch(server, table, "recap").json()
    assert recap["last_move"] == len(frames) - 1
    assert recap["totals"] == table.frame["view"]["result"]["totals"]
    assert [tally["totals"] for tally in recap["tallies"][-1:]] in ([], [recap["totals"]])
    rounds = [frame["view"].get("round", frame["view"].get("deal")) for frame in frames[:-1]]
    assert [each["move"] for each in recap["rounds"]] == [rounds.index(each) for each in dict.fromkeys(rounds)]


def test_hands_open_only_once_the_game_is_over(server):
    table = server.table("poker", FOUR)
    seat, secret = draw_in_secret(table)
    rival = (seat + 1) % len(FOUR)
    own, other = table[seat].token, table[rival].token
    for token in other, None:
        for what in "replay", "transcript.txt":
            refusal = fetch(server, table, what, token=token, seat=seat)
            assert (refusal.status_code, refusal.json()["code"]) == (403, "forbidden")
        assert secret not in fetch(server, table, "transcript.txt", token=token).text
        assert [frame["view"]["hand"] for frame in replay(server, table, token=token)] == [None, None]
    assert fetch(server, table, "replay", token=own, seat="mover").status_code == 403
    assert secret not in fetch(server, table, "transcript.txt", token=other, seat=rival).text
    assert secret in fetch(server, table, "transcript.txt", token=own, seat=seat).text
    assert fetch(server, table, "recap").json()["over"] is False

    hand = table[seat].frame["view"]["hand"]
    table[seat].act(next(action for action in table[seat].frame["legal"] if action["type"] == "discard"))
    draw_in_secret(table.sync())
    table[0].room("end")
    assert secret in fetch(server, table, "transcript.txt").text
    frames = replay(server, table, seat="mover")
    assert [frame["seat"] for frame in frames[:4]] == [seat, seat, seat, rival]
    assert frames[1]["view"]["hand"] == hand


def test_a_seat_that_changes_hands_shows_each_only_their_own_time_in_it(server):
    table = server.table("train", coach=True)
    play(table, 2)
    table[0].room("give_seat", seat=1, name="Sam")
    assert fetch(server, table, "replay", token=table[1].token, seat=1).status_code == 403
    table.sync()
    play(table, 1)
    frames = replay(server, table, token=table[0].token, seat=1)
    assert [frame["view"]["hand"] is not None for frame in frames] == [False, False, False, True]
    assert "- Sam (earlier Luis)" in fetch(server, table, "transcript.txt").text


def test_an_earlier_game_keeps_its_own_seats_after_a_rematch(server):
    table = server.table("poker", FOUR)
    draw_in_secret(table)
    table[0].room("end")
    first = shown(table.sync()[0].heard)
    table[0].room("rematch")
    assert fetch(server, table, "recap", game_no=2).status_code == 404
    table[0].room("reorder", order=[2, 0, 1, 3])
    table[0].room("start")
    table.sync()

    assert shown(replay(server, table, seat=0)) == first
    names = [[seat["name"] for seat in fetch(server, table, "recap", n).json()["room"]["seats"]] for n in (1, 2)]
    assert names == [list(FOUR), ["Marta", "Ana", "Luis", "Tom"]]
    assert fetch(server, table, "replay", 2, table[0].token, seat=0).status_code == 403
    assert replay(server, table, game_no=2, token=table[0].token, seat=1)[-1]["view"] == table.frame["view"]


def test_a_transcript_keeps_names_as_text_and_out_of_its_headers(server):
    names = ('"; filename="a.exe', "<b>{seat:0}</b>", "Zoë 🎲")
    table = server.table("mexico", names, mode="score")
    table[0].act({"type": "lost", "loser": 1})
    table[0].room("end")
    answer = fetch(server, table, "transcript.txt")
    assert answer.headers["content-disposition"] == 'attachment; filename="mexico-game-1.txt"'
    assert answer.headers["content-type"] == "text/plain; charset=utf-8"
    _, rules, players, first_round, *_, result = answer.text.split("\n\n")
    assert rules == "Rules\n- $30 each\n- 6 lives at $5"
    assert players.splitlines()[1:] == [f"- {name}" for name in names]
    assert first_round == f"Round 1\n1. {names[1]} paid $5 for round 1, recorded by {names[0]}."
    assert result.splitlines() == ["Result", "No winner (ended early)", *(f"1. {name}: $0" for name in names)]
    page = server.get(f"/r/{table.room}/replay", table[0].token).text
    assert not any(part in page for part in ("Zo", "a.exe", "seat:0"))


def test_a_transcript_tells_each_deal_under_its_own_round(server):
    table = server.table("train", TWO, coach=True)
    table.play_until(lambda frame: frame["view"]["round"] == 2)
    second = next(part for part in fetch(server, table, "transcript.txt").text.split("\n\n") if "Round 2 was" in part)
    assert second.splitlines()[0] == "Round 2 of 13"


@pytest.mark.parametrize(("game", "laid"), [("train", "trains"), ("poker", "melds")])
def test_a_replay_has_the_table_as_a_round_left_it(server, game, laid):
    table = server.table(game, FOUR, coach=True)
    table.play_until(lambda frame: frame["view"]["last_round"])
    move = fetch(server, table, "recap").json()["last_move"]
    page = fetch(server, table, "replay", start=move - 1).json()
    (before, dealt), [closing] = page["frames"], page["closings"]
    view, events = closing["frame"]["view"], closing["frame"]["events"]
    assert (closing["move"], view["hand"], view["last_round"]) == (move, None, dealt["view"]["last_round"])
    assert view[laid] != dealt["view"][laid]
    assert sum(view["hand_sizes"]) - sum(before["view"]["hand_sizes"]) in (-1, 0, 1)
    assert [event["type"] for event in dealt["events"][len(events) :]][:1] == ["dealt"]


def test_the_recap_of_mexico_accounts_for_every_round_and_die(server):
    table = server.table("mexico", TWO)
    result = table.play_out()["view"]["result"]
    recap = fetch(server, table, "recap").json()
    [winner] = result["winners"]
    rounds = len(recap["tallies"]) - 1
    assert recap["text"].splitlines() == [
        f"Mexico, {rounds} rounds",
        f"{TWO[winner]} won",
        f"1. {TWO[winner]}: +$30",
        f"2. {TWO[1 - winner]}: -$30",
    ]
    rolls = [event for *_, events in shown(table[0].heard) for event in events if event["type"] == "rolled"]
    faces = [face for roll in rolls for face in roll["dice"]]
    assert recap["figures"]["faces"] == [faces.count(face) for face in range(1, 7)]
    assert sum(player["lost"] for player in recap["figures"]["players"]) == rounds


def test_what_does_not_exist_is_refused_with_the_reason(server):
    table = server.table("train", start=False)
    assert "No game has been played here yet." in server.get(f"/r/{table.room}/replay").text
    assert fetch(server, table, "recap").json()["message"] == "Game 1 has not been played in this room."
    table[0].room("start")
    table[0].room("end")
    for what in "replay", "transcript.txt":
        assert fetch(server, table, what, seat=3).json()["message"] == "This game has no seat 3. Its seats are 0 to 2."
        for seat in -1, "all", 10**30:
            assert fetch(server, table, what, seat=seat).json()["code"] == "malformed"
    for game_no in 0, 2, 10**30:
        assert fetch(server, table, "recap", game_no).status_code == 404
        assert server.get(f"/r/{table.room}/replay?game_no={game_no}").status_code == 404
    assert fetch(server, table, "replay", start=500).json() == {
        "start": 500,
        "frames": [],
        "closings": [],
        "next": None,
    }
