"""Any sequence of games, undos, payments, reversals and merges keeps the books at zero and equal to a plain model."""

import random
from collections import Counter
from decimal import Decimal

import pytest

from tests.clubs.regulars import Regulars

NAMES = ("Ana", "Luis", "Marta", "Sam", "Priya", "Tom", "Inés")
STEPS = 70


class Evening:
    """The model is `standing`: what each thing that still counts did to each balance."""

    def __init__(self, club, chance):
        self.club, self.chance = club, chance
        self.standing = {}
        self.known_as = {name: name for name in NAMES}
        self.tables = []
        self.entries = {}

    @property
    def members(self):
        return sorted(set(self.known_as.values()))

    def expected(self):
        balances = Counter(dict.fromkeys(self.members, 0))
        for changes in self.standing.values():
            for name, change in changes.items():
                balances[self.known_as[name]] += change
        return dict(balances)

    def stand(self, thing, changes):
        self.standing[thing] = changes
        self.entries[thing] = self.club.read()["entries"]

    def open_table(self):
        names = self.chance.sample(self.members, self.chance.randint(2, 3))
        life, cash = self.chance.choice([1, 7, 500]), self.chance.random() < 0.2
        table = self.club.table(*names, rules={"stake": life * self.chance.randint(1, 2), "increment": life}, cash=cash)
        self.tables = [*self.tables[-2:], (table, names, cash)]

    def play(self, undo=False):
        table, names, cash = self.chance.choice(self.tables)
        view = table.frame["view"]
        game, before = (table.stream, table.frame["room"]["game_no"]), view["result"]
        if undo:
            table.try_act({"type": "undo"})
        elif before:
            table.room("rematch")
            table.room("start")
            return
        elif self.chance.random() < 0.15:
            table.room("end", pot="share")
        else:
            table.act(
                {"type": "lost", "loser": self.chance.choice([n for n, left in enumerate(view["money"]) if left])}
            )
        result = table.frame["view"]["result"]
        if result is None:
            self.standing.pop(game, None)
        elif result != before:
            self.stand(game, {} if cash else dict(zip(names, result["totals"], strict=True)))

    def undo(self):
        self.play(undo=True)

    def pay(self):
        plan = self.club.plan()
        if plan and self.chance.random() < 0.6:
            payer, payee, amount = self.chance.choice(plan)
        else:
            (payer, payee), amount = self.chance.sample(self.members, 2), self.chance.randint(1, 2000)
        assert self.club.pay(payer, payee, amount).status_code == 201
        self.stand(object(), {payer: amount, payee: -amount})
        if (payer, payee, amount) in plan:
            assert self.club.plan() == [each for each in plan if each != (payer, payee, amount)]

    def owe(self):
        (payer, payee), amount = self.chance.sample(self.members, 2), self.chance.randint(1, 10**6)
        self.club.owe(payer, payee, amount)
        self.stand(object(), {payer: -amount, payee: amount})

    def reverse(self):
        if self.standing:
            thing = self.chance.choice(list(self.standing))
            self.club.do(f"/entries/{self.entries[thing]}/reverse")
            del self.standing[thing]

    def merge(self):
        if len(self.members) > 4:
            gone, kept = self.chance.sample([name for name in self.members if name != "Ana"], 2)
            self.club.do(f"/members/{self.club.ids[gone]}/merge", {"into": self.club.ids[kept]})
            self.known_as = {name: kept if now == gone else now for name, now in self.known_as.items()}


@pytest.mark.parametrize(("seed", "currency", "digits"), [(1, "USD", 2), (2, "JPY", 0), (3, "KWD", 3), (4, "chips", 0)])
def test_the_books_equal_a_plain_model(server, seed, currency, digits):
    club, chance = Regulars(server, NAMES, currency), random.Random(seed)
    evening = Evening(club, chance)
    evening.open_table()
    steps = {"open_table": 2, "play": 12, "undo": 3, "pay": 3, "owe": 1, "reverse": 2, "merge": 1}
    for step in chance.choices(list(steps), list(steps.values()), k=STEPS):
        getattr(evening, step)()
        shown = club.read()
        assert {each["name"]: each["balance"] for each in shown["members"]} == evening.expected(), step
        left = Counter({each["id"]: each["balance"] for each in shown["members"]})
        for payment in shown["settle_up"]:
            left.update({payment["from"]: payment["amount"], payment["to"]: -payment["amount"]})
        assert not any(left.values()), step

    lines = club.csv("/ledger.csv")
    assert {"game", "payment"} <= {line["Kind"] for line in lines}
    for name, balance in evening.expected().items():
        member = club.ids[name]
        assert sum(Decimal(line[name] or 0) for line in lines) * 10**digits == balance
        assert sum(each["changes"][member] for each in club.read(f"/members/{member}/entries")["entries"]) == balance
        assert club.read(f"/members/{member}/chart")["start"] == 0
