"""Sitting a phone down at a game of Mexican Train."""

from playwright.sync_api import expect

NAMES = ("Marta", "Ana", "Luis", "Guadalupe", "Priya", "Tom", "Inés", "Sam", "Maximiliano", "Bo", "Wendy", "Zoe")


def name_of(tile):
    return f"{max(tile)}–{min(tile)}"


def plays(client):
    return [action for action in client.frame["legal"] if action["type"] == "play"]


def has_a_choice(client):
    return plays(client) and not client.frame["view"]["drawn"]


def deal(server, players=2, moves=0, wanted=has_a_choice, seed=1, **body):
    """That seed's first round, played until at least this many moves are made and the mover is as `wanted`."""
    server.chance.seed(seed)
    table = server.table("train", NAMES[:players], **body)
    made = 0
    while made < moves or not wanted(table.mover()):
        table.move()
        made += 1
        assert table.frame["view"]["last_round"] is None, f"Seed {seed} does not lead to such a position."
    return table


def sit(phone, client, **options):
    seated = phone(f"/r/{client.stream}", token=client.token, **options)
    expect(seated.page.locator(".slot")).to_have_count(len(client.frame["view"]["hand"]))
    return seated


def slot(phone, tile):
    return phone.page.locator(f'.slot[data-tile="{name_of(tile)}"]')


def train(phone, index):
    return phone.page.locator(f'[data-train="{index}"]')


def lying(phone, zone):
    """The tiles of the plan, or the loose ones, in order and each the way round that it lies."""
    labels = phone.page.locator(f".slot.{zone} .tile").evaluate_all("all => all.map((tile) => tile.ariaLabel)")
    return [[int(number) for number in label.split("–")] for label in labels]


def centre(locator, across=0.5):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] / 2}


class Finger:
    """Real touch events, so that the browser decides between a scroll and a drag as it does on a phone."""

    def __init__(self, phone):
        self.session = phone.context.new_cdp_session(phone.page)
        self.at = None

    def _touch(self, kind, *points):
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def press(self, point):
        self.at = point
        self._touch("touchStart", point)

    def slide(self, point, steps=4):
        for step in range(1, steps + 1):
            self._touch("touchMove", {way: self.at[way] + (point[way] - self.at[way]) * step / steps for way in "xy"})
        self.at = point

    def lift(self):
        self._touch("touchEnd")
