import json

import pytest
import typer
from typer.testing import CliRunner

from cantina.cli.simulate import simulate
from cantina_engine import boxes
from cantina_engine.core.values import Advice
from cantina_engine.mexico import BOX, Roll, Stand
from cantina_engine.mexico.game import MexicoGame
from cantina_engine.simulation import Outcome, play_games, report, wilson


def run(arguments):
    app = typer.Typer()
    app.command()(simulate)
    return CliRunner().invoke(app, arguments.split())


class Rigged(MexicoGame):
    """Mexico with real dice, in which the expert cannot lose."""

    def __init__(self):
        self.expert_seats = []

    def advise(self, view, legal, level, chance):
        if view.round == 0 and level == "expert":
            self.expert_seats.append(view.to_move)
        if view.can_stand:
            return Advice(Stand(), "")
        face = 6 if level == "expert" else 1 + view.to_move
        return Advice(Roll(dice=[face] * (2 if view.round else 1)), "")


def test_seats_rotate_and_wins_follow_the_player():
    game, rules = Rigged(), BOX.rules(changes={"real_dice": True, "stake": 1000})
    figures = report(list(play_games(game, rules, ["casual", "expert", "casual"], 6, seed=0)))
    assert game.expert_seats == [1, 2, 0, 1, 2, 0]
    assert (figures.wins, figures.mean_totals) == ((0, 6, 0), (-1000, 2000, -1000))
    assert (figures.rounds.least, figures.rounds.most, figures.moves.mean) == (4, 4, 17)


def test_a_joint_win_counts_for_each_winner_and_is_split_in_the_rates():
    figures = report([Outcome((0, 1), (5, 5, 9), 1, 10), Outcome((0,), (1, 5, 9), 3, 30)])
    assert (figures.wins, figures.shared_games, figures.win_rates) == ((2, 1, 0), 1, (0.75, 0.25, 0))


@pytest.mark.parametrize(
    ("rate", "games", "interval"), [(0, 10, (0, 0.2775)), (1, 10, (0.7225, 1)), (81 / 263, 263, (0.2553, 0.3662))]
)
def test_wilson_intervals(rate, games, interval):
    assert wilson(rate, games) == pytest.approx(interval, abs=5e-5)


def test_the_seed_decides_the_games():
    first, again, other = (run(f"mexico --games 5 --json --seed {seed}").stdout for seed in (1, 1, 2))
    assert first == again
    assert json.loads(first)["moves"] != json.loads(other)["moves"]


@pytest.mark.parametrize("game", boxes())
def test_every_game_reports_wins_for_each_player(game):
    figures = json.loads(run(f"{game} --players casual,casual,casual,casual --games 1 --json").stdout)
    assert len(figures["wins"]) == 4
    assert sum(figures["win_rates"]) == pytest.approx(1)


def test_presets_and_house_rules_are_played():
    result = run("mexico --games 2 --preset mexen --rule hold=false --rule ties=all_pay --rule rounds=3 --json")
    figures = json.loads(result.stdout)
    assert [figures["rules"][name] for name in ("free_31", "hold", "ties")] == [True, False, "all_pay"]
    assert figures["rounds"]["most"] == 3


def test_the_table_shows_the_same_wins_as_the_json():
    arguments = "mexico --players expert,casual --games 10"
    wins = json.loads(run(f"{arguments} --json").stdout)["wins"]
    rows = [line.split()[:3] for line in run(arguments).stdout.splitlines()]
    assert ["1", "expert", str(wins[0])] in rows
    assert ["2", "casual", str(wins[1])] in rows


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "no game called “chess”"),
        ("mexico --players expert,wizard", "no bot called “wizard”"),
        ("mexico --players expert", "2 to 20 players"),
        ("mexico --games 0", "at least 1"),
        ("mexico --preset {seat:0}", "no preset called “{seat:0}”"),
        ("mexico --rule hold", "NAME=VALUE"),
        ("mexico --rule luck=7", "no house rule called “luck”"),
        ("mexico --rule hold=maybe", "“hold”"),
        ("mexico --rule stake=1250", "whole number of lives"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(arguments, cause):
    result = run(arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
