"""Whoever is removed from a game of points is placed behind all who stay, however few points they have."""

import pytest

NAMES = ["Ana", "Luis", "Marta", "Sam"]


@pytest.mark.parametrize(
    ("game", "rules"),
    [("train", {"set": 6, "rounds": 3}), ("poker", {"contracts": 3, "advance": "everyone"})],
)
def test_a_leader_who_is_removed_is_last_on_the_sheet_and_in_the_result(server, game, rules):
    server.chance.seed(1)
    table = server.table(game, NAMES, rules=rules, coach=True)
    while not table.frame["view"]["last_round"]:
        mover = table.mover()
        mover.act(mover.ask({"type": "hint"})["action"])
        table.sync()
    totals = table.frame["view"]["totals"]
    leader = totals.index(min(totals))
    assert leader != 0, "the host does the removing"

    table[0].room("remove", seat=leader)
    assert server.get(f"/api/rooms/{table.room}/sheet").json()["places"][leader] == 4
    result = table[0].room("end")["view"]["result"]
    assert (result["totals"], result["places"][leader]) == (totals, 4)
    assert totals[result["winners"][0]] == sorted(totals)[1]
