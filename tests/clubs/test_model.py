"""Whatever happens at a club's tables, every list of money that it shows adds up to zero and equals a plain model."""

import random
from collections import Counter
from copy import copy
from decimal import Decimal

import pytest

from tests.clubs.regulars import Regulars

NAMES = ("Ana", "Luis", "Marta", "Sam", "Priya", "Tom", "Inés")
STEPS = 110
AT_TABLES = {"open_table": 2, "play": 14, "join": 3, "leave": 3, "undo": 3, "end_early": 2, "rematch": 5}
IN_THE_CLUB = {"pay": 2, "owe": 1, "reverse": 2, "merge": 1, "retire": 2}
IN_THE_CLUB |= {"bring": 2, "bring_again": 1, "take_back": 1, "chip_in": 1, "spend": 1, "change_keeper": 1}


class Evening:
    """The model is `standing`: what each thing that still counts did to each balance. A step says if it happened."""

    def __init__(self, club, chance):
        self.club, self.chance = club, chance
        self.standing = {}
        self.games = {}
        """What each of those that is a game did to its players' money, also if it was for cash."""
        self.entries = {}
        self.known_as = {name: name for name in NAMES}
        self.retired = set()
        self.tables = []
        self.sheets = {}
        """Each import's text, and the things that its rows are."""
        self.imported = {}
        """What each imported row did to the balances."""
        self.jar = {}
        """What each thing that still counts put into the kitty, and who kept it then."""
        self.keeper = "Luis"
        club.do("/kitty", {"keeper": club.ids[self.keeper]})

    @property
    def members(self):
        return sorted(set(self.known_as.values()))

    @property
    def active(self):
        return [name for name in self.members if name not in self.retired]

    def total(self, things):
        """By member's id, without the zeros."""
        sums = Counter()
        for changes in things:
            for name, change in changes:
                sums[self.club.ids[self.known_as[name]]] += change
        return nonzero(sums)

    @property
    def balances(self):
        """Money that went into the kitty under an earlier keeper is owed by them to the present one."""
        passed_on = [[(keeper, -amount), (self.keeper, amount)] for amount, keeper in self.jar.values()]
        return self.total([*self.standing.values(), *passed_on])

    @property
    def in_kitty(self):
        return sum(amount for amount, _ in self.jar.values())

    def forget(self, thing):
        for things in self.standing, self.games, self.imported, self.jar:
            things.pop(thing, None)

    def stand(self, thing, changes):
        self.standing[thing] = changes
        self.entries[thing] = self.club.read()["entries"]

    def stand_game(self, game, room):
        shares = [(name, -(net * room["kitty"] // 100)) for name, net in self.games[game] if net > 0]
        taken = -sum(share for _, share in shares)
        self.jar[game] = taken, self.keeper
        self.stand(game, [] if room["cash"] else [*self.games[game], *shares, (self.keeper, taken)])

    def at_a_table(self, phases, do):
        fitting = [table for table in self.tables if table.sync()["room"]["phase"] in phases]
        if not fitting:
            return False
        table = self.chance.choice(fitting)
        game = (table.stream, table.frame["room"]["game_no"])
        before = table.frame["view"] and table.frame["view"]["result"]
        done = do(table)["type"] == "state"
        room, view = table.frame["room"], table.frame["view"]
        if view and game[1] == room["game_no"] and view["result"] != before:
            self.forget(game)
            if view["result"]:
                self.games[game] = list(zip(seated(table), view["result"]["totals"], strict=False))
                self.stand_game(game, room)
        return done

    def open_table(self):
        names = self.chance.sample(self.active, self.chance.randint(2, 3))
        life, cash = self.chance.choice([1, 7, 500]), self.chance.random() < 0.2
        rules = {"stake": life * self.chance.randint(1, 2), "increment": life}
        kitty = self.chance.choice([0, 33, 100])
        self.tables = [*self.tables[-2:], self.club.table(*names, rules=rules, cash=cash, kitty=kitty)]
        return True

    def play(self):
        def step(table):
            if table.frame["view"] is None:
                return table.try_room("start")
            alive = [seat for seat, left in enumerate(table.frame["view"]["money"]) if left]
            return table.act({"type": "lost", "loser": self.chance.choice(alive)})

        return self.at_a_table(("lobby", "playing"), step)

    def join(self):
        name = self.chance.choice(self.members)
        done = self.at_a_table(("lobby", "playing", "over"), lambda table: table.try_room("add_seat", name=name))
        assert not (done and name in self.retired)
        return done

    def leave(self):
        def step(table):
            seat = self.chance.randrange(len(seated(table)) or 1)
            return table.try_room(self.chance.choice(["remove", "resign"]), seat=seat)

        return self.at_a_table(("lobby", "playing", "over"), step)

    def undo(self):
        return self.at_a_table(("playing", "over"), lambda table: table.try_act({"type": "undo"}))

    def end_early(self):
        return self.at_a_table(
            ("playing",), lambda table: table.room("end", pot=self.chance.choice(["share", "refund"]))
        )

    def rematch(self):
        def step(table):
            table.room("rematch")
            assert set(seated(table)) <= set(self.active)
            assert len(set(seated(table))) == len(seated(table))
            return table.frame

        return self.at_a_table(("over",), step)

    def pay(self):
        plan = self.club.plan()
        if plan and self.chance.random() < 0.6:
            payer, payee, amount = self.chance.choice(plan)
        else:
            (payer, payee), amount = self.chance.sample(self.members, 2), self.chance.randint(1, 2000)
        assert self.club.pay(payer, payee, amount).status_code == 201
        self.stand(object(), [(payer, amount), (payee, -amount)])
        if (payer, payee, amount) in plan:
            assert self.club.plan() == [each for each in plan if each != (payer, payee, amount)]
        return True

    def owe(self):
        (payer, payee), amount = self.chance.sample(self.members, 2), self.chance.randint(1, 10**6)
        self.club.owe(payer, payee, amount)
        self.stand(object(), [(payer, -amount), (payee, amount)])
        return True

    def reverse(self):
        if not self.standing:
            return False
        thing = self.chance.choice(list(self.standing))
        self.club.do(f"/entries/{self.entries[thing]}/reverse")
        self.forget(thing)
        return True

    def bring(self):
        """Each import has a year of its own."""
        names, digits = self.chance.sample(self.members, 3), self.club.read()["digits"]
        lines, rows = [["Date", *names]], {}
        for day in range(1, self.chance.randint(2, 4)):
            nets = [self.chance.randint(1, 99_999), -self.chance.randint(1, 99_999)]
            nets.append(-sum(nets))
            night = f"{1980 + len(self.sheets)}-01-0{day}"
            lines.append([night, *(f"{Decimal(net).scaleb(-digits):.{digits and 4}f}" for net in nets)])
            rows[night] = list(zip(names, nets, strict=True))
        sheet = "\n".join(map(";".join, lines))
        self.sheets[self.post_rows(sheet, rows)] = sheet, rows
        return True

    def post_rows(self, sheet, rows):
        """Those that stand already must count once."""
        last = self.club.read()["entries"]
        names = sheet.partition("\n")[0].split(";")
        merged = {f"name column:{at}": self.club.ids[self.known_as[name]] for at, name in enumerate(names[1:], 1)}
        answer = self.club.bring(sheet, answers=merged).json()
        new = [night for night in rows if night not in self.standing and self.total([rows[night]])]
        assert answer["added"] == len(new)
        for entry, night in enumerate(new, last + 1):
            self.standing[night] = self.imported[night] = rows[night]
            self.entries[night] = entry
        return answer["id"]

    def bring_again(self):
        return bool(self.sheets and self.post_rows(*self.chance.choice(list(self.sheets.values()))))

    def take_back(self):
        if not self.sheets:
            return False
        source = self.chance.choice(list(self.sheets))
        self.club.do(f"/imports/{source}/reverse")
        for night in self.sheets[source][1]:
            self.forget(night)
        return True

    def chip_in(self, path="/kitty/chip-in", sign=1):
        amount, thing = self.chance.randint(1, 900), f"k{self.club.read()['seq']}"
        answer = self.club.post(path, {"id": thing, "amount": amount})
        assert answer.status_code == (422 if sign < 0 and amount > self.in_kitty else 201)
        if answer.is_success:
            self.jar[thing] = sign * amount, self.keeper
            self.stand(thing, [])
        return answer.is_success

    def spend(self):
        return self.chip_in("/kitty/spend", -1)

    def change_keeper(self):
        self.keeper = self.chance.choice(self.active)
        self.club.do("/kitty", {"keeper": self.club.ids[self.keeper]})
        return True

    def merge(self):
        """Five stay, so that one of them can still retire."""
        if len(self.active) <= 4 or len(self.members) <= 5:
            return False
        gone = self.chance.choice([name for name in self.members if name != "Ana"])
        kept = self.chance.choice([name for name in self.active if name != gone])
        self.club.do(f"/members/{self.club.ids[gone]}/merge", {"into": self.club.ids[kept]})
        self.known_as = {name: kept if now == gone else now for name, now in self.known_as.items()}
        self.retired.discard(gone)
        return True

    def retire(self):
        """Or bring back."""
        name = self.chance.choice([name for name in self.members if name != "Ana"])
        if name not in self.retired and len(self.active) <= 4:
            return False
        self.retired ^= {name}
        self.club.do(f"/members/{self.club.ids[name]}", {"retired": name in self.retired})
        return True


def seated(table):
    return [seat["name"] for seat in table.frame["room"]["seats"]]


def nonzero(amounts):
    return {who: amount for who, amount in amounts.items() if amount}


def summed(lists):
    """Each of them adds up to zero."""
    sums = Counter()
    for amounts in lists:
        assert sum(amounts.values()) == 0
        sums.update(amounts)
    return nonzero(sums)


def whole_history(club, path="/history"):
    pages = [club.read(path)]
    while pages[-1]["more"]:
        pages.append(club.read(path, before=pages[-1]["entries"][-1]["no"]))
    nights = {night: evening for page in pages for night, evening in page.get("nights", {}).items()}
    return [entry for page in pages for entry in page["entries"]], nights


def check_the_page(club, evening):
    balances, shown = evening.balances, club.read()
    assert summed([{each["id"]: each["balance"] for each in shown["members"]}]) == balances
    assert (
        summed({each["from"]: -each["amount"], each["to"]: each["amount"]} for each in shown["settle_up"]) == balances
    )
    pots = sum(table["pot"] for table in shown["unfinished"] if not table["cash"])
    assert sum(each["in_play"] for each in shown["members"]) + pots == 0
    assert shown["kitty"]["total"] == evening.in_kitty
    return shown["seq"]


def check_the_history(club, evening):
    balances, winnings = evening.balances, evening.total(evening.games.values())
    entries, nights = whole_history(club)
    assert summed(entry["changes"] for entry in entries) == balances
    assert {sum(each["total"] for each in entry["result"]["finishes"]) for entry in entries if entry["result"]} <= {0}
    played = evening.total([*evening.games.values(), *evening.imported.values()])
    assert summed(night["nets"] for night in nights.values()) == played
    assert sum(entry["kitty"] for entry in entries) == evening.in_kitty
    records = club.read("/records")
    assert summed({each["member"]: each["total"] for each in table["records"]} for table in records) == winnings


def check_the_statements_and_exports(club, evening, digits):
    balances, winnings = evening.balances, evening.total(evening.games.values())
    # Each is fetched once, since a long ledger's export starts a process.
    ledger, scores, export = club.csv("/ledger.csv"), club.csv("/scores.csv"), club.get("/club.json")
    assert summed([{each["id"]: each["balance"] for each in export.json()["members"]}]) == balances
    assert sum(Decimal(line["Into the kitty"] or 0) for line in ledger) * 10**digits == evening.in_kitty
    restored, twin = club.server.request("POST", "/api/clubs/restore", content=export.content).json(), copy(club)
    twin.id, twin.tokens = restored["club"], {club.admin: restored["token"]}
    assert [list(line.items()) for line in twin.csv("/ledger.csv")] == [list(line.items()) for line in ledger]
    for name in evening.members:
        member = club.ids[name]
        balance, entries = balances.get(member, 0), whole_history(club, f"/members/{member}/entries")[0]
        assert sum(Decimal(line[name] or 0) for line in ledger) * 10**digits == balance
        won = sum(Decimal(line["Total"]) for line in scores if line["Player"] == name)
        assert won * 10**digits == winnings.get(member, 0)
        assert sum(each["changes"][member] for each in entries) == balance
        assert club.read(f"/members/{member}/chart")["start"] == 0


@pytest.mark.parametrize(("seed", "currency", "digits"), [(1, "USD", 2), (2, "JPY", 0), (3, "KWD", 3), (4, "chips", 0)])
def test_every_list_of_money_equals_a_plain_model(server, seed, currency, digits):
    club, chance = Regulars(server, NAMES, currency), random.Random(seed)
    evening, steps, done = Evening(club, chance), AT_TABLES | IN_THE_CLUB, Counter()
    evening.open_table()
    seen = None
    while done.total() < STEPS or done.keys() != steps.keys():
        # Late on, what has not happened yet becomes likelier, so that no run waits long for it.
        weights = [20 if done.total() > STEPS // 2 and step not in done else usual for step, usual in steps.items()]
        (step,) = chance.choices(list(steps), weights)
        if getattr(evening, step)():
            done[step] += 1
            before, seen = seen, check_the_page(club, evening)
            # Most moves at a table write nothing in the club's log, from which the history is read.
            if seen != before:
                check_the_history(club, evening)
        assert done.total() < 5 * STEPS, f"only {list(done)} ever happened"
    check_the_history(club, evening)
    check_the_statements_and_exports(club, evening, digits)
