"""What outlasts a night: its guests and wishes in the next, and the club that it becomes."""

from tests.clubs.regulars import Regulars
from tests.nights.hosting import Night, score
from tests.serving import eventually


def wishes(night):
    frame = night.host.sync()
    named = {guest["id"]: guest["name"] for guest in frame["night"]["guests"]}
    return sorted((wish["kind"], *sorted(map(named.get, wish["guests"]))) for wish in frame["you"]["wishes"])


def wish(night, kind, *names):
    night.do(kind, guests=[night.guest(name)["id"] for name in names])


def test_same_again_expects_the_same_guests_with_their_phones_wishes_and_rules(server):
    with Night(server, 4, mode="score", rules={"set": 9}, fee=500, title="Sundays") as first:
        first.do("remove", "Ana")
        wish(first, "keep_apart", "Luis", "Sam")
        first.do("stay", "Marta", table=1)
        first.do("tick", guests=[first.guest("Sam")["id"]], paid=True)
        first.do("excuse", "Luis")
        first.do("finish")
        body = {"game": "train", "name": "Sam", "like": first.id}
        assert server.post("/api/nights", body, first.tokens["Sam"]).status_code == 403
        assert "wishes" not in first.connect("Sam").frame["you"]

    with Night(server, 1, first.tokens["Marta"], like=first.id) as again:
        info = again.info
        assert (info["title"], info["rules"]["set"], info["fee"], info["mode"]) == ("Sundays", 9, 500, "score")
        guests = [(each["name"], each["playing"], each["arrived"], each["paid"]) for each in info["guests"]]
        assert guests == [("Marta", True, True, False), ("Luis", True, False, False), ("Sam", True, False, False)]
        assert wishes(again) == [("apart", "Luis", "Sam"), ("stay", "Marta")]
        again.tokens = first.tokens
        sam, luis = ([again.guest(name)["id"]] for name in ("Sam", "Luis"))
        phone = again.connect("Sam")
        again.refusal("forbidden", "tick", guests=luis, arrived=True, by=phone)
        again.refusal("forbidden", "tick", guests=sam, paid=True, by=phone)
        again.do("tick", guests=sam, arrived=True, by=phone)
        assert again.guest("Sam")["arrived"]


def test_a_club_remembers_wishes_through_a_night_that_those_members_miss(server):
    club = Regulars(server, ("Marta", "Ana", "Luis"))

    def a_night(*names):
        night = Night(server, 1, club.tokens["Marta"], club=club.id)
        night.do("add_guests", names=names)
        return night

    def remembered():
        with a_night("Ana", "Luis", "Visitor") as night:
            return wishes(night)

    with a_night("Ana", "Luis", "Visitor") as night:
        wish(night, "keep_apart", "Ana", "Luis")
        wish(night, "keep_together", "Marta", "Visitor")
        night.do("remove", "Ana")
    eventually(lambda: remembered() == [("apart", "Ana", "Luis")])
    with a_night("Luis") as night:
        assert wishes(night) == []
        night.do("stay", "Luis", table=2)
    eventually(lambda: remembered() == [("apart", "Ana", "Luis"), ("stay", "Luis")])
    with a_night("Ana", "Luis") as night:
        wish(night, "keep_together", "Ana", "Luis")
        stay = next(each for each in night.host.sync()["you"]["wishes"] if each["kind"] == "stay")
        night.do("drop_wish", wish=stay["id"])
    eventually(lambda: remembered() == [("together", "Ana", "Luis")])


def test_a_finished_night_becomes_one_club_with_its_guests_result_and_wishes(server):
    with Night(server, 3, mode="score", rounds=1, rules={"set": 9}, currency="EUR") as night:
        wish(night, "keep_apart", "Ana", "Luis")
        night.start()
        score(night.at(1), 1, Ana=0, Marta=5, Luis=9)
        night.until(lambda info: info["phase"] == "break")
        night.do("finish")
        path, body = f"{night.api}/club", {"name": "Sundays"}
        assert server.post(path, body, night.tokens["Ana"]).status_code == 403
        (club,) = {server.created(path, body, night.tokens["Marta"])["club"] for _ in range(2)}
        assert night.info["club"] == {"id": club, "name": "Sundays"}

    info = server.get(f"/api/clubs/{club}", night.tokens["Ana"]).json()
    assert {each["name"]: each["admin"] for each in info["members"]} == {"Marta": True, "Ana": False, "Luis": False}
    (entry,) = server.get(f"/api/clubs/{club}/history", night.tokens["Ana"]).json()["entries"]
    assert next((each["name"], bool(each["member"])) for each in entry["result"]["finishes"]) == ("Ana", True)
    with Night(server, 1, night.tokens["Marta"], club=club) as following:
        following.do("add_guests", names=["Ana", "Luis"])
        assert (following.info["currency"], following.info["rules"]["set"]) == ("EUR", 9)
        assert wishes(following) == [("apart", "Ana", "Luis")]
