"""A club on a real server, as its members' phones use it."""

import csv
import io
import itertools
import json

_ids = itertools.count()


def refusal(response, status):
    assert response.status_code == status, response.text
    return response.json()["message"]


def key_of(link):
    return link.partition("#key=")[2]


class Regulars:
    """People go by the names that they were enrolled under. The first is the admin, and acts unless `by` says who."""

    def __init__(self, server, names=("Ana", "Luis", "Marta", "Sam"), currency="USD", **body):
        founded = server.created("/api/clubs", {"name": "Thursdays", "currency": currency, "members": names, **body})
        self.server, self.id, self.admin = server, founded["club"], names[0]
        self.ids = {member["name"]: member["id"] for member in founded["members"]}
        self.tokens = {self.admin: founded["token"]}

    def get(self, path="", by=None, **arguments):
        return self.server.get(f"/api/clubs/{self.id}{path}", self.tokens[by or self.admin], **arguments)

    def post(self, path, body=None, by=None):
        return self.server.post(f"/api/clubs/{self.id}{path}", body or {}, self.tokens[by or self.admin])

    def read(self, path="", by=None, **params):
        response = self.get(path, by, params=params)
        assert response.status_code == 200, response.text
        return response.json()

    def do(self, path, body=None, by=None):
        response = self.post(path, body, by)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def csv(self, path):
        return list(csv.DictReader(io.StringIO(self.get(path).content.decode("utf-8-sig"), newline="")))

    def bring(self, sheet, path="", by=None, **choices):
        """Imports it, or with the path `/preview` only reads it."""
        sent = {"content": sheet, "params": {"choices": json.dumps(choices)}}
        return self.server.request("POST", f"/api/clubs/{self.id}/imports{path}", self.tokens[by or self.admin], **sent)

    def key(self, link="invite"):
        return key_of(self.read(f"/links/{link}")["link"])

    def knock(self, key, token=None, **body):
        return self.server.post(f"/api/clubs/{self.id}/join", {"key": key, **body}, token)

    def join(self, *names):
        for name in names:
            self.tokens[name] = self.knock(self.key(), member=self.ids[name]).json()["token"]
        return self

    def balances(self):
        return {member["name"]: member["balance"] for member in self.read()["members"]}

    def plan(self):
        names = {member: name for name, member in self.ids.items()}
        return [(names[each["from"]], names[each["to"]], each["amount"]) for each in self.read()["settle_up"]]

    def between(self, payer, payee, amount, **more):
        return {"id": f"e{next(_ids)}", "from": self.ids[payer], "to": self.ids[payee], "amount": amount, **more}

    def pay(self, payer, payee, amount, by=None, **more):
        return self.post("/payments", self.between(payer, payee, amount, **more), by)

    def owe(self, payer, payee, amount):
        return self.do("/adjustments", self.between(payer, payee, amount, kind="opening"))["entry"]

    def table(self, *names, game="mexico", by=None, **body):
        """A real table, scored on one phone."""
        body = {"game": game, "mode": "score", "club": self.id, "name": names[0], "players": names[1:], **body}
        token = self.tokens[by or self.admin]
        return self.server.connect(self.server.created("/api/rooms", {"start": True, **body}, token)["room"], token)

    def mexico(self, *names, stake=500, **body):
        """Plays a game of one life each, which the first name wins. Gives its open socket."""
        table = self.table(*names, rules={"stake": stake, "increment": stake}, **body)
        for seat in range(1, len(names)):
            table.act({"type": "lost", "loser": seat})
        assert table.frame["room"]["phase"] == "over"
        return table
