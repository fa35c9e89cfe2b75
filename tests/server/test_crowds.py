"""What a crowd is sent. How long it holds up other rooms is for `make bench ARGS=crowd-night`."""

from cantina.streams.subscribers import CROWD
from tests.nights.hosting import Night


def states(client):
    return [frame for frame in client.heard if frame["type"] == "state"]


def test_a_crowd_hears_of_arrivals_in_the_end_and_of_every_move(server):
    table = server.table()
    crowd = [server.connect(table.room) for _ in range(CROWD + 16)]
    assert [client.first["room"]["watchers"] for client in crowd] == list(range(1, len(crowd) + 1))
    first = table.frame["seq"]
    for _ in range(3):
        table.move()
    for client in crowd:
        client.sync()
        assert [frame["seq"] for frame in states(client) if frame["events"]] == [first + 1, first + 2, first + 3]
    for client in crowd[CROWD:]:
        client.close()
    assert crowd[0].until(lambda frame: frame["room"]["watchers"] == CROWD)
    for client in crowd:
        client.close()


def test_a_night_sends_no_frame_for_arrivals_that_it_does_not_show(server):
    with Night(server, 4) as night:
        before = len(states(night.host))
        for name in "Ana", "Luis", None:
            night.connect(name).close()
        night.do("lock")
        assert [frame["night"]["locked"] for frame in states(night.host)[before:]] == [True]
