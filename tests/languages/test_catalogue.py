"""Messages, their catalogues, and the checks that keep all text in them."""

import pickle
import re

import pytest

from cantina.core.languages import TEMPLATE, Catalogue, Languages, read_catalogue, to_json
from cantina.core.money import show_amount
from cantina_engine.core.text import ENGLISH, fill, joined, listed, money, plural, quoted, t, who
from tests.languages.pseudo import pseudo, write_catalogue
from tools import catalogue, check_text

HOST = "The host"


@pytest.fixture(scope="module")
def russian(tmp_path_factory):
    return Catalogue(write_catalogue(tmp_path_factory.mktemp("locales")))


def test_plurals_lists_and_money_follow_the_language(russian):
    chips = [russian.write(show_amount(count, "chips")) for count in (21, 3, 1200)]
    assert chips == ["21 цхип¹", "3 цхипс²", "1\xa0200 цхипс³"]
    assert russian.write(listed([show_amount(550, "EUR"), t(HOST)])) == f"5,50\xa0€ и {pseudo(HOST)}"
    assert russian.for_browsers["{count} day"] == {
        "one": "{count} даы¹",
        "few": "{count} даыс²",
        "many": "{count} даыс³",
    }


def test_a_text_is_its_english_and_survives_a_worker_process(russian):
    text, language = pickle.loads(pickle.dumps((joined([t(HOST), plural("{count} day", "{count} days", 2)]), russian)))
    assert to_json({"says": text}, ENGLISH) == b'{"says":"The host 2 days"}'
    assert to_json({"says": text}, language).decode() == '{"says":"Тхе хост 2 даыс²"}'
    assert pickle.loads(pickle.dumps(ENGLISH)) is ENGLISH


def test_each_seat_reads_its_own_form_and_typed_text_stays_text():
    paid = t("{one} paid {amount} on {other}’s turn.", one=who(0), other=who(1), amount=money(5))
    line = joined([paid.you(0, "You paid on {other}’s turn.").you(1, "{one} paid on your turn."), quoted("{seat:0}")])
    assert line == "{seat:0} paid {money:5} on {seat:1's} turn. {{seat:0}"
    assert line.seats == {0, 1}
    assert [fill(line, ["Ana", "{one}", "Sam"], you=seat) for seat in range(3)] == [
        "You paid on {one}’s turn. {seat:0}",
        "Ana paid on your turn. {seat:0}",
        "Ana paid 5 on {one}’s turn. {seat:0}",
    ]


@pytest.mark.parametrize("wrong", ["", "Ведущий {name}", "Ведущий {"])
def test_a_wrong_translation_shows_the_english_and_fails_the_check(tmp_path, wrong):
    file = write_catalogue(tmp_path, {HOST: wrong})
    assert Catalogue(file).write(t(HOST)) == HOST
    (fault,) = catalogue.faults(file, read_catalogue(TEMPLATE))
    assert HOST in fault


def test_a_translation_that_drops_a_parameter_fails_the_check(tmp_path):
    (fault,) = catalogue.faults(write_catalogue(tmp_path, {"{amount} chip": ("фишка",) * 3}), read_catalogue(TEMPLATE))
    assert "leaves out a parameter" in fault


def test_the_first_language_that_is_spoken_here_is_chosen(tmp_path):
    languages = Languages(write_catalogue(tmp_path).parent)
    wishes = [["tlh", "RU-ua", "en"], ["en-GB", "ru"], ["tlh"], []]
    assert [languages.best(wanted).tag for wanted in wishes] == ["ru", "en", "en", "en"]


BYPASSES = {
    "a.py": [
        'Refusal("illegal", "The game is over.")',
        'x = f"{count} tiles"',
        'x = t("Won") + "!"',
        "x = t(key)",
        'x = t("Only the host can {what}.", what="start")',
        'x = t("{name} won.", player=name)',
    ],
    "a.html": ["<p>Play</p>", '<a aria-label="close"></a>', '{{ bar("Score sheet") }}', '{{ t("Won") ~ name }}'],
    "a.js": [
        'h("b", null, gone ? "away" : "");',
        "toast(`${name} has left`);",
        'x = { label: "more" };',
        'x = t("Round").toLowerCase();',
        'x = t("{name} won.");',
    ],
}
CLEAN = {
    "a.py": '"""A docstring here."""\nlog.info("It failed badly.")\nx = t("{name} won.", name=t("The host")), "kind"',
    "a.html": '<p class="a row" title="{{ t("Close") }}">{{ plural("{count} tile", "{count} tiles", 2) }}</p>',
    "a.js": 'h("b.cut", { class: "a row" }, event.key === "Enter" && t("{name} won.", { name }));',
}


@pytest.mark.parametrize("name", BYPASSES)
def test_the_check_finds_each_way_round_the_catalogue_and_nothing_else(tmp_path, name):
    if name.endswith(".js") and not (TEMPLATE.parent.parent / "node_modules" / "acorn").exists():
        pytest.skip("Run `npm install` to get acorn.")
    file = tmp_path / name
    file.write_text("\n".join([*BYPASSES[name], CLEAN[name]]), "utf-8")
    lines = {int(fault.split(":")[1]) for fault in check_text.faults([file], tmp_path)}
    assert lines == set(range(1, len(BYPASSES[name]) + 1))


@pytest.mark.parametrize(("accepted", "stake"), [("es-MX", "$30"), ("nl", "€\xa030"), ("en-GB", "£30"), ("*", "$30")])
def test_the_rules_of_no_room_count_in_the_readers_money(server, accepted, stake):
    for path in "/rules/mexico", "/print/mexico?sheet=rules":
        assert stake in server.get(path, headers={"Accept-Language": accepted}).text


def test_no_spanish_article_stands_before_a_time_since_one_oclock_takes_another():
    spanish = TEMPLATE.with_name("es_MX.po").read_text(encoding="utf-8")
    assert re.findall(r"\blas? \{(?:time|end)\}", spanish) == []
