"""A crash, and two processes, lose no notice and double none."""

import signal
import sqlite3
from contextlib import closing

from cantina.store.device_schema import push_queue
from cantina.store.schema import outbox
from tests.push.waiting import count, drain, finish_turn, leave, run_until
from tests.services import Redis
from tests.serving import Server, Table, eventually

TURN = "It is your turn."


def pass_the_turn(push, table):
    """To somebody who has left. Gives their browser."""
    mover = table.mover()
    absent = next(client for client in table if client is not mover)
    browser = push.subscribe(absent.server, absent.token)
    leave(absent, mover)
    finish_turn(mover)
    return browser


def test_a_crash_at_each_stage_loses_none_and_repeats_only_one_that_was_never_answered(tmp_path, push):
    def sql(statement):
        with closing(sqlite3.connect(server.file, timeout=30)) as database:
            database.executescript(statement)

    with Server(tmp_path, push_hosts=push.host) as server:
        key = server.get("/api/push/key").json()["key"]
        server.clock.freeze()
        sent, unanswered = (pass_the_turn(push, server.table(names=("Ana", "Luis"))) for _ in range(2))
        unanswered.answering.clear()
        run_until(lambda: unanswered.requests and sent.requests and count(server, push_queue) == 1, server)
        queued = pass_the_turn(push, server.table(names=("Ana", "Luis")))
        eventually(lambda: count(server, push_queue) == 2)
        sql("CREATE TRIGGER stuck BEFORE DELETE ON letters BEGIN SELECT RAISE(IGNORE); END")
        in_the_outbox = pass_the_turn(push, server.table(names=("Ana", "Luis")))
        server.stop(signal.SIGKILL)
        assert (count(server, outbox), count(server, push_queue), queued.texts) == (1, 2, [])
        sql("DROP TRIGGER stuck")
        unanswered.answering.set()
        server.start()
        drain(server)
    assert [each.texts for each in (sent, queued, in_the_outbox)] == [[TURN]] * 3
    assert queued.claims(key)
    # The service may or may not have taken the first. The same topic and id make the two one on the phone.
    first, second = unanswered.notices
    assert (first, len({headers["Topic"] for headers, _ in unanswered.requests})) == (second, 1)


def test_two_processes_send_each_once_see_who_looks_on_the_other_and_cover_for_each_other(tmp_path, postgres, push):
    def spread():
        room, tokens = one.open_room(names=("Ana", "Luis"))
        table = Table([one.connect(room, tokens[0]), two.connect(room, tokens[1])])
        table[0].room("start")
        for client in table:
            client.until(lambda frame: frame["view"] and all(seat["online"] for seat in frame["room"]["seats"]))
        return table.sync()

    url = postgres.new_database()
    with (
        Redis() as redis,
        Server(tmp_path, url, redis_url=redis.url, push_hosts=push.host) as one,
        Server(tmp_path, url, redis_url=redis.url, push_hosts=push.host) as two,
    ):
        watched = spread()
        looking = [push.subscribe(server, client.token) for server in (one, two) for client in watched]
        finish_turn(watched.mover())
        browsers = [pass_the_turn(push, spread()) for _ in range(6)]
        drain(one, two)
        assert [each.texts for each in browsers + looking] == [[TURN]] * 6 + [[]] * 4

        key = one.created("/api/me/link", None, watched[0].token)["key"]
        tablet = two.post("/api/me/recover", {"key": key}).json()["token"]
        assert one.connect(watched.room, tablet).frame["you"]["own"] == 0

        one.clock.freeze()
        two.clock.freeze()
        orphan = pass_the_turn(push, one.table(names=("Ana", "Luis")))
        one.stop(signal.SIGKILL)
        drain(two)
        assert orphan.texts == [TURN]
