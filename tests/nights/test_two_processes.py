"""A night on PostgreSQL, with its host on one process and its tables on another."""

import signal

from tests.nights.hosting import Night, score, seated
from tests.server.test_cluster import pair, redis  # noqa: F401


def test_a_night_crosses_processes_and_outlives_one(pair):  # noqa: F811
    one, two = pair(poll_seconds=0.2)
    with Night(one, 4, mode="score", rounds=1) as night:
        rooms = [table["room"] for table in night.start("Marta Ana", "Luis Sam")]
        first, second = (two.connect(room, night.tokens["Marta"]) for room in rooms)
        night.clients += [first, second]
        score(first, 1, Marta=0)
        night.until(lambda info: [each["awaited"] for each in info["tables"][0]["players"]] == [False, True])

        # Both processes relay the outbox, and the one that wrote this message may not live to deliver it.
        night.check_in("Priya")
        night.do("move", "Priya", table=2)
        one.stop(signal.SIGKILL)
        second.until(lambda _: len(seated(second)) > 2)
        score(first, 1, Ana=9)
        score(second, 1, Luis=20, Sam=0, Priya=5)
        assert seated(second) == ["Luis", "Sam", "Priya"]

        night.server = two
        night.host = night.connect("Marta")
        night.until(lambda info: info["phase"] == "break")
        assert night.ranks("score") == [("Marta", 100), ("Sam", 100), ("Priya", 50), ("Ana", 0), ("Luis", 0)]
