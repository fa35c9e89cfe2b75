"""A night on a real server, driven as its host and guests would."""

from tests.serving import Table, accepted, refused

_NAMES = """Marta Ana Luis Sam Priya Tom Inés Guadalupe Omar Yuki Bea Carlos Dev Elena Femi Greta Hugo Isla Javier Kim
Lola Mateo Nadia Oscar Paloma Quentin Rosa Sergio Teresa Uma Víctor Wen"""


def names(count):
    return [name + surname for surname in ("", " Fernández", " Okafor", " de Vries") for name in _NAMES.split()][:count]


class Night:
    """Marta is host, and plays unless told not to. `tokens` has each phone's, by name."""

    def __init__(self, server, guests=4, token=None, opened=None, **plan):
        """`opened` is the id of a night that the host with this token has made already."""
        self.server, self.id, self.tokens, self.clients = server, opened, {"Marta": token}, []
        if not opened:
            made = server.created("/api/nights", {"game": "train", "name": "Marta", **plan}, token)
            self.id, self.code, self.tokens["Marta"] = made["night"], made["code"], made["token"]
        self.api = f"/api/nights/{self.id}"
        for name in names(guests)[1:]:
            self.check_in(name)
        self.host = self.connect("Marta")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for client in self.clients:
            client.close()

    def check_in(self, name, token=None):
        self.tokens[name] = self.server.created(f"{self.api}/guests", {"name": name}, token)["token"]

    def page(self, page, name=None):
        """The socket of one of Cantina's own pages."""
        return self.connect(name, f"night/{self.id}?page={page}")

    def connect(self, name=None, stream=None):
        self.clients.append(self.server.connect(stream or f"night/{self.id}", self.tokens.get(name)))
        return self.clients[-1]

    @property
    def info(self):
        return self.host.sync()["night"]

    def until(self, check):
        return self.host.until(lambda frame: check(frame["night"]))["night"]

    def guest(self, name):
        return next(guest for guest in self.info["guests"] if guest["name"] == name)

    def ask(self, kind, who=None, by=None, **fields):
        action = {"type": kind, **fields} | ({"guest": self.guest(who)["id"]} if who else {})
        return (by or self.host).ask({"type": "night", "action": action})

    def do(self, *arguments, **fields):
        return accepted(self.ask(*arguments, **fields))["night"]

    def refusal(self, code, *arguments, **fields):
        return refused(self.ask(*arguments, **fields), code)

    def seat(self, *tables):
        """Draw the tables, then move everyone to these, which are names apart by spaces."""
        self.do("draw_tables")
        for number, table in enumerate(tables, 1):
            for name in table.split():
                if self.ask("move", name, table=number)["type"] == "error":
                    full = self.info["tables"][number - 1]["players"]
                    self.do("swap", name, other=next(each["guest"] for each in full if each["name"] not in table))

    def start(self, *tables):
        if tables or self.info["phase"] != "seating":
            self.seat(*tables)
        self.do("start")
        return self.until(lambda night: all(table["room"] for table in night["tables"]))["tables"]

    def at(self, table, name="Marta"):
        """A socket to a table of this sitting, by its number."""
        return self.connect(name, next(each["room"] for each in self.info["tables"] if each["number"] == table))

    def play_out(self, table):
        """Play an on-screen table to its end."""
        self.at(table).room("configure", coach=True)
        with_phones = [name for name in seated(self.clients[-1]) if name in self.tokens]
        Table(self.at(table, name) for name in with_phones).sync().play_out()

    def ranks(self, *fields):
        info = self.info
        named = {guest["id"]: guest["name"] for guest in info["guests"]}
        return [(named[rank["guest"]], *(rank[field] for field in fields)) for rank in info["standings"]]


def seated(client):
    return [seat["name"] for seat in client.frame["room"]["seats"] if "status" not in seat]


def score(client, round_no, **points):
    """Enter a round at a real table of Mexican Train."""
    seats = [seat["name"] for seat in client.sync()["room"]["seats"]]
    for name, each in points.items():
        client.act({"type": "score", "round": round_no, "player": seats.index(name), "points": each})
