import select
import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack

import psutil
import pytest

from cantina.pips.limits import MOST_PHOTO_BYTES
from cantina.web.api.pips import MOST_PHOTO_BYTES_HELD, MOST_PHOTOS_WAITING
from tests.pips.drawing import Scene
from tests.pips.files import claiming
from tests.serving import PATIENCE, Server, eventually

PHOTO = Scene().lay((14, 2), 300, 400).lay((7, 7), 600, 400).photo()


def send(server, content=PHOTO, **query):
    return server.request("POST", "/api/pips", content=content, params=query)


def upload(server, content, length):
    """An open connection that has sent this much of a photo."""
    connection = socket.create_connection(("127.0.0.1", server.port))
    connection.sendall(b"POST /api/pips HTTP/1.1\r\nHost: here\r\nContent-Length: %d\r\n\r\n%b" % (length, content))
    return connection


def has_opencv(process):
    return any("cv2" in mapped.path or "numpy" in mapped.path for mapped in process.memory_maps())


def test_a_photo_gives_its_tiles_and_their_total(server):
    hand = send(server, set=15).json()
    assert (hand["total"], hand["sure"], hand["advice"]) == (30, True, None)
    assert [(sorted(tile["pips"]), len(tile["corners"]), tile["sure"]) for tile in hand["tiles"]] == [
        ([2, 14], 4, True),
        ([7, 7], 4, True),
    ]


def test_the_set_is_double_12_unless_named_and_the_engine_is_in_no_hand(server):
    tiles = send(server, engine=7).json()["tiles"]
    assert [(tile["sure"], tile["doubt"]) for tile in tiles] == [(False, "not_in_set"), (False, "engine")]
    assert send(server, set=16).status_code == 422


def test_a_png_with_no_tiles_gets_advice(server):
    hand = send(server, Scene("cloth").photo(".png")).json()
    assert (hand["total"], hand["tiles"], hand["sure"]) == (0, [], False)
    assert hand["advice"].startswith("Lay the tiles face up")


@pytest.mark.parametrize(
    ("content", "status", "message"),
    [
        (b"", 422, "That is not a JPEG or PNG picture."),
        (b'{"photo": 1}', 422, "That is not a JPEG or PNG picture."),
        (PHOTO[:9000], 422, "That picture is damaged or incomplete."),
        (claiming(9000, 9000), 413, "A photo can have 25 million pixels at most."),
        ([PHOTO, bytes(MOST_PHOTO_BYTES)], 413, "A photo can hold 10 MB at most."),
    ],
    ids=["empty", "json", "cut short", "pixels", "bytes with no length"],
)
def test_a_bad_file_is_refused_with_the_cause(server, content, status, message):
    answer = send(server, content)
    assert (answer.status_code, answer.json()["message"]) == (status, message)


def test_a_file_that_is_too_long_is_refused_before_it_is_sent(server):
    with upload(server, b"", MOST_PHOTO_BYTES + 1) as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_another_site_cannot_send_photos(server):
    answer = server.request("POST", "/api/pips", content=PHOTO, headers={"Origin": "https://elsewhere.example"})
    assert answer.status_code == 403


def test_unfinished_uploads_take_no_place_and_only_so_much_memory(server):
    with ExitStack() as stack:
        for _ in range(MOST_PHOTOS_WAITING + 1):
            stack.enter_context(upload(server, PHOTO[:100], len(PHOTO)))
        assert send(server).status_code == 200
        large = [
            stack.enter_context(upload(server, bytes(MOST_PHOTO_BYTES - 1), MOST_PHOTO_BYTES))
            for _ in range(MOST_PHOTO_BYTES_HELD // MOST_PHOTO_BYTES + 1)
        ]
        assert select.select(large, [], [], PATIENCE)[0][0].recv(12) == b"HTTP/1.1 429"
    eventually(lambda: send(server, PHOTO + bytes(MOST_PHOTO_BYTES - len(PHOTO))).status_code == 200)


def test_a_flood_at_a_stuck_worker_is_turned_away_while_moves_and_searches_go_on(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor(MOST_PHOTOS_WAITING + 1) as senders:
        assert send(server).status_code == 200
        process = psutil.Process(server.process.pid)
        (worker,) = filter(has_opencv, [process, *process.children()])
        assert worker != process
        assert worker.nice() >= 10
        worker.suspend()
        try:
            flood = [senders.submit(send, server, claiming(9000, 9000)) for _ in range(MOST_PHOTOS_WAITING + 1)]
            turned_away = next(as_completed(flood, PATIENCE)).result()
            assert (turned_away.status_code, turned_away.headers["Retry-After"]) == (429, "5")
            table = server.table(coach=True)
            turn = table.frame["turn"]
            table.move()  # by a hint, which the bots’ workers work out
            assert table.frame["turn"] > turn
        finally:
            worker.kill()
        statuses = Counter(each.result().status_code for each in flood)
        assert statuses == {429: 1, 503: 1, 413: MOST_PHOTOS_WAITING - 1}
        assert send(server).status_code == 200
        assert "Traceback" not in server.log
