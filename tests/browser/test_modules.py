"""The shared scripts, run in a real browser against their twins on the server."""

import pytest

from cantina.core.money import digits, show_amount
from cantina_engine.core.text import fill


@pytest.fixture
def run(phone):
    """Runs a function's body with the exports of a module as `lib`, and its argument as `given`."""
    page = phone("/rules/mexico").page

    def run_with(module, body, given=None):
        load = f'const lib = await import("/static/any/js/lib/{module}.js");'
        return page.evaluate(f"async (given) => {{ {load} {body} }}", given)

    return run_with


def test_sentences_and_amounts_read_as_on_the_server(run):
    names = ["ana", "{seat:0}", "$&"]
    sentences = [
        "{seat:0} paid {money:500}. {seat:1} did not! {seat:2's} turn? {seat:1's} go, then {seat:1}.",
        "{seat:-1} gave {seat:9's} word: {{seat:0} and {money:-5}",
    ]
    body = "return given.sentences.map((sentence) => lib.fill(sentence, given.names, String))"
    filled = run("text", body, {"sentences": sentences, "names": names})
    assert filled == [fill(sentence, names) for sentence in sentences]

    currencies = ["USD", "EUR", "JPY", "KWD", "MXN", "chips"]
    amounts = [(amount, code, digits(code)) for code in currencies for amount in (0, 1, 550, 123_000, 10**12 - 1)]
    body = "return given.map(([amount, currency, digits]) => lib.showMoney(amount, {currency, digits}))"
    assert run("money", body, amounts) == [show_amount(amount, code) for amount, code, _ in amounts]


def test_patching_keeps_elements_focus_and_typed_text_in_any_order(run):
    body = """
        const root = document.body.appendChild(document.createElement("div"));
        const draw = (keys) => lib.patch(root, keys.length % 2 > 0 && "odd",
            [...keys].map((key) => lib.h("input", {key, name: key, value: ""})));
        draw("abcd");
        const kept = root.children[1];
        kept.focus();
        kept.value = "typed";
        const seen = given.map((keys) => {
            draw(keys);
            return [[...root.children].map((each) => each.name).join(""), document.activeElement === kept, kept.value];
        });
        draw("ac");
        return [seen, document.activeElement === root];
    """
    orders = ["dcba", "bdca", "acdb", "xbay", "b", "cab", "abcde", "edcab"]
    assert run("dom", body, orders) == [[[order, True, "typed"] for order in orders], True]
