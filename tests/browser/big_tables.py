"""Tables whose players all share the host's device, with names that are hard on a page."""

from tests.serving import Table

HOSTILE = ["W" * 24, "<img src=x onerror=a()>", "{{ 7*7 }} {seat:0}", "مريم بنت عبد الله", '=1+1 & "Bo"']


def names(count):
    return [*HOSTILE, *(f"Wilhelmina Maximiliana{seat}" for seat in range(len(HOSTILE), count))][:count]


def big_table(server, game, count, **body):
    first, *others = names(count)
    opened = server.created("/api/rooms", {"game": game, "name": first, "players": others, "start": True, **body})
    return Table([server.connect(opened["room"], opened["token"])])


def score_round(table, round_no, points, **more):
    for player, each in enumerate(points):
        table[0].act({"type": "score", "round": round_no, "player": player, "points": each, **more})
