import re
import sqlite3
from contextlib import closing

from tests.clubs.regulars import Regulars
from tests.nights.hosting import Night, score
from tests.serving import eventually


def test_a_clubs_night_and_its_table_store_codes_and_no_words_of_ours(server):
    club = Regulars(server, ("Marta", "Ana"))
    with Night(server, 2, club.tokens["Marta"], club=club.id, mode="score", rounds=2, sittings=1) as night:
        (table,) = night.start()
        for round_no in 1, 2:
            score(night.at(1), round_no, Marta=0, Ana=9)
        assert night.until(lambda info: info["phase"] == "break")["tables"][0]["stage"] == "Finished"
        night.do("finish")
        eventually(lambda: club.read()["entries"])
    with closing(sqlite3.connect(server.file)) as database:
        query = "select events from entries where stream in (?, ?, ?)"
        stored = "".join(events for (events,) in database.execute(query, [club.id, night.id, table["room"]]))
    assert set(re.findall(r'"([A-Z][a-z][^"]*)"', stored)) == {"Marta", "Ana", "Thursdays"}
