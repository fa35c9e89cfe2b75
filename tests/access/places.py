"""A room, a club and a night behind one interface. Ana is the host, and Luis and Marta have a phone each."""

from cantina.core import tokens
from tests.clubs.regulars import Regulars, key_of

NAMES = ("Ana", "Luis", "Marta")


class Place:
    """Whatever asks for a change gives the refusal's code, or None."""

    signs_out_by_default = True

    def look(self, token):
        client = self.server.connect(self.stream, token)
        client.close()
        return client.first

    def over_the_socket(self, token, **action):
        client = self.server.connect(self.stream, token)
        answer = client.ask({"type": self.kind, "action": action})
        client.close()
        return answer.get("code")

    def answer(self, token, knock, admit, **more):
        return self.over_the_socket(token, type="answer_knock", knock=knock, admit=admit, **more)

    def link(self, name, **body):
        return key_of(self.server.created(f"{self.api}/links", body, self.tokens[name])["link"])

    def follow(self, key, token):
        return code_of(self.server.post(f"{self.api}/recover", {"key": key}, token))

    def new_phone(self, name):
        token = tokens.new_token()
        assert self.follow(self.link(name), token) is None
        return token

    def knocking(self, name):
        """A new phone, and its knock."""
        token = tokens.new_token()
        assert self.knock(token, name) is None
        return token, self.knocks(self.tokens["Ana"])[-1]


def code_of(response):
    return None if response.is_success else response.json()["code"]


class InARoom(Place):
    kind = "room"

    def __init__(self, server):
        self.server, (self.id, made) = server, server.open_room(names=NAMES)
        self.stream, self.api, self.tokens = self.id, f"/api/rooms/{self.id}", dict(zip(NAMES, made, strict=True))

    def who(self, token):
        own = self.look(token)["you"]["own"]
        return None if own is None else NAMES[own]

    def knock(self, token, name):
        return self.over_the_socket(token, type="knock", seat=NAMES.index(name))

    def knocks(self, token):
        return [each["knock"] for each in self.look(token)["you"].get("knocks", [])]


class AtANight(Place):
    kind = "night"

    def __init__(self, server):
        made = server.created("/api/nights", {"game": "train", "name": "Ana"})
        self.server, self.id, self.tokens = server, made["night"], {"Ana": made["token"]}
        self.stream, self.api, self.ids = f"night/{self.id}", f"/api/nights/{self.id}", {"Ana": made["guest"]}
        for name in NAMES[1:]:
            came = server.created(f"{self.api}/guests", {"name": name})
            self.tokens[name], self.ids[name] = came["token"], came["guest"]

    def who(self, token):
        return {guest: name for name, guest in self.ids.items()}.get(self.look(token)["you"]["guest"])

    def knock(self, token, name):
        return self.over_the_socket(token, type="knock", guest=self.ids[name])

    def knocks(self, token):
        return [each["knock"] for each in self.look(token)["you"]["knocks"]]


class InAClub(Place):
    kind = "club"
    signs_out_by_default = False

    def __init__(self, server):
        self.club = Regulars(server, NAMES).join(*NAMES[1:])
        self.server, self.id, self.tokens, self.ids = server, self.club.id, self.club.tokens, self.club.ids
        self.stream, self.api = f"club/{self.id}", f"/api/clubs/{self.id}"

    def who(self, token):
        return {member: name for name, member in self.ids.items()}.get(self.look(token).get("you"))

    def knock(self, token, name):
        return code_of(self.club.knock(self.club.key(), token, member=self.ids[name]))

    def knocks(self, token):
        frame = self.look(token)
        return [frame["knock"]] if frame["type"] == "waiting" else [each["id"] for each in frame.get("knocks", [])]

    def answer(self, token, knock, admit, **more):
        return code_of(self.server.post(f"{self.api}/knocks/{knock}", {"admit": admit, **more}, token))

    def link(self, name, **body):
        return key_of(self.club.do(f"/members/{self.ids[name]}/link", body, by=name)["link"])

    def follow(self, key, token):
        return code_of(self.club.knock(key, token))
