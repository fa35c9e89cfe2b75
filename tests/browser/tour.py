"""One of every kind of screen, set up over the API."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from cantina_engine import boxes
from tests.clubs.regulars import Regulars
from tests.nights.hosting import Night

NAMES = ("Ana", "Luis", "Guadalupe", "Marta")
PHONE, TV = (360, 640), (1280, 720)


class Stop(NamedTuple):
    path: str
    ready: str
    """Selects something that is there only once the screen is drawn."""
    token: str | None = None
    size: tuple[int, int] = PHONE
    press: str | None = None
    """Selects a button that opens the screen, for one that has no address."""


def tour(server):
    """The stops, by name."""
    stops = {
        "home": Stop("/", ".game"),
        "missing": Stop("/r/nowhere", ".notice"),
        "offline": Stop("/offline", ".notice"),
        "new-night": Stop("/n/new", "form input"),
        "tv-code": Stop("/tv", "main", size=TV),
        "paper": Stop("/print", "main"),
    }
    for game in boxes():
        stops |= _game(server, game)
    return stops | _room(server) | _club(server) | _night(server)


def _game(server, game):
    # With some shuffles a hand goes out at once, and another screen is in front.
    server.chance.seed(1)
    table = server.table(game, NAMES, coach=True)
    for _ in range(5):
        table.move()
    real = server.table(game, NAMES, mode="score")
    return {
        f"{game}-table": Stop(f"/r/{table.room}", f"{game}-table .actions", table.mover().token),
        f"{game}-score": Stop(f"/r/{real.room}", f"{game}-score button", real[0].token),
        f"{game}-tv": Stop(f"/r/{table.room}/tv", ".game-table > *", size=TV),
        f"{game}-set-up": Stop("/", ".answer img", press=f"[data-game={game}] .game"),
        f"{game}-rules": Stop(f"/rules/{game}", ".prose"),
        f"{game}-paper": Stop(f"/print/{game}", "main"),
    }


def _room(server):
    lobby, played = server.table(names=NAMES, start=False), server.table(names=NAMES[:2])
    played.play_out()
    return {
        "door": Stop(f"/r/{lobby.room}", "form input"),
        "lobby": Stop(f"/r/{lobby.room}", ".room-code", lobby[0].token),
        "house-rules": Stop(f"/r/{lobby.room}/rules", ".prose"),
        "room-paper": Stop(f"/r/{played.room}/print", "main", played[0].token),
        "ending": Stop(f"/r/{played.room}", ".standings", played[0].token),
        "recap": Stop(f"/r/{played.room}/replay", ".ranking", played[0].token),
        "replay": Stop(f"/r/{played.room}/replay#move=4", ".game-table > *", played[0].token),
    }


def _club(server):
    club = Regulars(server, NAMES)
    club.do("/kitty", {"keeper": club.ids["Luis"], "goal": 20000, "purpose": "Luis"})
    club.do("/next-night", {"at": (datetime.now(UTC) + timedelta(days=5)).isoformat()})
    club.do("/next-night/answer", {"coming": True})
    club.mexico(*NAMES, kitty=10)
    return {
        "club": Stop(f"/c/{club.id}", ".last-night", club.tokens["Ana"]),
        "your-phones": Stop("/me", ".own-key", club.tokens["Ana"]),
        "your-key": Stop("/me", "form input"),
        "club-door": Stop(f"/c/{club.id}#key={club.key()}", "main button"),
    }


def _night(server):
    ends_at = (datetime.now(UTC) + timedelta(hours=3)).isoformat()
    with Night(server, 10, mode="score", ranking="totals", fee=500, ends_at=ends_at) as night:
        night.do("plan_seating")
        night.start()
    path, host = f"/n/{night.id}", night.tokens["Marta"]
    return {
        "night-host": Stop(path, ".under-way", host),
        "night-door": Stop(path, "form input"),
        "night-tv": Stop(f"{path}/tv", ".tv li", size=TV),
        "night-grid": Stop(f"{path}/scores", ".cell input", host),
        "night-pack": Stop(f"{path}/pack", ".guest-card", host),
        "night-cards": Stop(f"{path}/cards", "main", host),
        "night-standings": Stop(f"{path}/standings", "main", host),
    }
