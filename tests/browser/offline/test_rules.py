"""The engine plays seeded games at a real table, and the browser's copy of the rules must agree at every entry."""

import json
import random
from collections import Counter

import orjson
import pytest

from cantina.clubs.recorded.scoring import rounds_of, scoring_constants
from cantina.core.languages import ENGLISH
from cantina_engine import IllegalMove, Match, ScriptedChance, definitions
from cantina_engine.core.table_commands import EndEarly, Join, LastRound, Leave, Penalise

GAMES = 60
STEPS = 40
BOTH = ["round", "result", "final_round", "called_off", "may_undo_end"]
PADS = [*BOTH, "most_rounds", "closed", "scores", "totals", "starter", "waiting_for", "left"]
FIELDS = {
    "mexico": [*BOTH, "leader", "money", "lives", "out_in", "pot", "resignations"],
    "train": [*PADS, "engine"],
    "poker": [*PADS, "deal", "contracts", "hand_sizes"],
}

COMPARE = """async ([name, fields, text]) => {
    const { default: scoring } = await import(`/static/any/js/scorekeeping/rules/${name}.js`);
    const { constants, games } = JSON.parse(text);
    const differences = [];
    const sorted = (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
    const check = (where, ours, theirs) => {
        const [one, other] = [ours, theirs].map((value) => JSON.stringify(value, sorted));
        if (one !== other) differences.push(`${where}: the browser has ${one}, and the engine ${other}`);
    };
    for (const { seed, rules, seats, head_counts, first, steps } of games) {
        const fitting = [...Array(25).keys()].filter((count) => !scoring.fault(rules, count, constants, String));
        check(`seed ${seed}, head counts`, fitting, head_counts);
        let own = scoring.blank(rules, seats, constants);
        for (const field in first) check(`seed ${seed}, at first, ${field}`, own[field], first[field]);
        let before = first;
        steps.forEach(({ made, refused, after, rows }, at) => {
            // A phone goes on from its own working-out, or from the room's latest frame.
            const ours = made ? [own, before].map((view) => scoring.applied(view, made, rules)) : [];
            for (const view of ours) {
                const where = `seed ${seed}, step ${at}, ${JSON.stringify(made)}`;
                check(`${where}, refused`, !view, refused);
                if (!view) continue;
                for (const field of fields) check(`${where}, ${field}`, view[field], after[field]);
                check(`${where}, ids`, scoring.ids(view), scoring.ids(after));
                const sums = scoring.totals(view).map((_, seat) =>
                    scoring.lines(view).reduce((sum, { cells }) => sum + cells[seat].value, 0));
                if (!view.penalties?.length) check(`${where}, the sheet's sums`, sums, scoring.totals(view));
                if (rows) check(`${where}, rows`, scoring.rows(view), rows);
            }
            [own, before] = [made ? (ours[0] ?? own) : after, after];
        });
    }
    return differences.slice(0, 5);
}"""


def some_rules(name, luck):
    if name == "mexico":
        life = luck.choice([1, 7, 500])
        raises = luck.choice(["off", "double", "add"])
        rounds = luck.choice([None, None, 3, 6])
        return {"stake": life * luck.randint(1, 4), "increment": life, "mexico_raises": raises, "rounds": rounds}
    if name == "train":
        length = luck.choice([{"rounds": 2}, {"first_engine": 2}, {"first_engine": 5, "rounds": 4}])
        sizes = {"set": luck.choice([6, 9, 12, 15]), "hand_size": luck.choice([None, 6])}
        return {**length, **sizes, "double_blank": luck.choice([0, 50]), "engine": luck.choice(ENGINES)}
    choices = {
        "advance": ["made", "everyone"],
        "winner": ["points", "finisher"],
        "deal_size": ["by_deal", "by_contract"],
    }
    return {"contracts": luck.randint(1, 3), **{option: luck.choice(among) for option, among in choices.items()}}


ENGINES = [
    choice.value for option in definitions()["train"].options if option.name == "engine" for choice in option.choices
]


def some_loss(view, luck):
    seats, entries = range(len(view["lives"])), view["entries"]
    among = [seat for seat in seats if view["lives"][seat]] if luck.random() < 0.8 else list(seats)
    losers = luck.sample(among, min(len(among), luck.choice([1, 1, 1, 2])))
    loss = {"type": "lost", "loser": losers, "increments": luck.choice([1, 1, 2])}
    if not entries or luck.random() < 0.65:
        return {**loss, "round": len(entries) + 1, "replaces": None}
    held, last = luck.choice(entries), entries[-1]
    undo = {"type": "undo", "round": last["round"], "replaces": last["id"]}
    return luck.choice([{**loss, "round": held["round"], "replaces": held["id"]}, {**loss, "before": held["id"]}, undo])


def some_score(name, view, luck):
    in_turn = view["waiting_for"] and luck.random() < 0.75
    player = luck.choice(view["waiting_for"] if in_turn else range(len(view["totals"])))
    round_no = view["round"] if in_turn else luck.randint(1, view["round"] + 2)
    held = view["entries"][round_no - 1][player] if round_no <= len(view["entries"]) else None
    extras = {"down": luck.random() < 0.5, "penalties": luck.choice([0, 0, 1])} if name == "poker" else {}
    points = luck.choice([None, 0, 0, 5, 5, 10, 40, 1500])
    return {
        "type": "score",
        "round": round_no,
        "player": player,
        "points": points,
        "replaces": held and held["id"],
        **extras,
    }


def played(name, seed, reached):
    luck, definition = random.Random(f"{name} {seed}"), definitions()[name]
    game, rules, seats = definition.modes["score"], definition.rules(None, some_rules(name, luck)), luck.randint(2, 4)
    match = Match(game, rules, seats, ScriptedChance(0))

    def seen():
        return orjson.loads(orjson.dumps(match.view()))

    view = first = seen()
    steps = []
    for number in range(STEPS):
        made = {
            "id": f"e{number}",
            "action": some_loss(view, luck) if definition.for_money else some_score(name, view, luck),
        }
        seat, order = luck.randrange(seats), None
        if (draw := luck.random()) < 0.03:
            made["action"], order = {"type": "resign", "seat": seat}, Leave(seat)
        elif draw < 0.045:
            pot = luck.choice(["share", "refund"])
            made["action"], order = {"type": "end", "pot": pot}, EndEarly(pot)
        elif draw < 0.09:
            # What only a room with a signal can do, and a phone must go on from.
            made, order = None, luck.choice([LastRound(), Penalise(seat, "Late"), Join(len(view.get("totals", ())))])
        try:
            match.order(order) if order else match.act(0, {**made["action"], "id": made["id"]})
            refused = False
        except IllegalMove:
            refused = True
        was_over, view = view["result"], seen()
        rows = rounds_of(game, match.state) if name != "poker" else None
        steps.append({"made": made, "refused": refused, "after": view, "rows": rows})
        reached.update(refused=refused, reopened=bool(was_over and not view["result"]))
        if view["result"] and not was_over:
            reached.update(["early" if view["result"]["early"] else "won"], shared=len(view["result"]["winners"]) > 1)
    head_counts = list(game.seat_range(rules))
    return {
        "seed": seed,
        "rules": rules.model_dump(),
        "seats": seats,
        "head_counts": head_counts,
        "first": first,
        "steps": steps,
    }


@pytest.mark.parametrize("name", definitions())
def test_the_browser_scores_as_the_engine_does(phone, name):
    reached = Counter()
    games = [played(name, seed, reached) for seed in range(GAMES)]
    cases = {"constants": json.loads(scoring_constants(ENGLISH))[name], "games": games}
    assert phone("/offline").page.evaluate(COMPARE, [name, FIELDS[name], orjson.dumps(cases).decode()]) == []
    assert all(reached[kind] for kind in ("refused", "won", "early", "shared")), reached
    assert reached["reopened"] or name == "train"
