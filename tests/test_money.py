import babel.numbers
import pytest

from cantina.core.errors import Refusal
from cantina.core.money import digits, read_amount, show_amount


@pytest.mark.parametrize(
    ("text", "currency", "amount"),
    [
        *((text, "USD", 500) for text in ("5", "5.00", "5,00", "$5", " $ 5 ", "5$", "5 USD", "5 dollars", "5.", "５")),
        *((text, "EUR", 550) for text in ("5,50", "5.5", "€5,50", "5,50\u00a0€", "5,5 euro", "٥٫٥٠")),
        *((text, "USD", 100_000) for text in ("1 000", "1\u202f000", "1'000", "1,000.00", "1.000,00", "1000")),
        *((text, "USD", 500) for text in ("US$5", "\u200f$5", "\u202a5.00\u202c", "\ufeff5")),
        (".50", "USD", 50),
        ("0,500", "USD", 50),
        ("$.5", "USD", 50),
        ("1,000,000", "USD", 10**8),
        ("1,00,000", "INR", 10**7),
        ("5,-", "NOK", 500),
        *((text, "SEK", 5000) for text in ("50:-", "50:–", "50:- kr", "kr 50:--")),
        *((text, "INR", 50_000) for text in ("Rs. 500", "Rs500", "rs.500/-", "₨ 500", "₹500")),
        ("Rs 500", "LKR", 50_000),
        ("100元", "CNY", 10_000),
        ("1,000,000", "JPY", 10**6),
        ("50 kr", "SEK", 5000),
        ("kr. 50", "DKK", 5000),
        ("$20", "MXN", 2000),
        ("R$ 5", "BRL", 500),
        ("¥1,000", "JPY", 1000),
        ("1.000", "chips", 1000),
        ("12 chips", "chips", 12),
        ("0.250", "KWD", 250),
        ("1.5", "KWD", 1500),
    ],
)
def test_amounts_are_read_as_people_type_them(text, currency, amount):
    assert read_amount(text, currency) == amount


@pytest.mark.parametrize(
    ("text", "currency", "choices"),
    [
        ("1,0000", "CNY", [100, 1_000_000]),
        ("1,2345", "CNY", [1_234_500]),
        ("1,0000", "JPY", [1, 10_000]),
        ("5.00", "JPY", [5, 500]),
        ("1234.500", "USD", [123_450, 123_450_000]),
        ("1,000", "USD", [100, 100_000]),
        ("1.500", "EUR", [150, 150_000]),
        ("1.234", "KWD", [1234, 1_234_000]),
    ],
)
def test_an_ambiguous_amount_is_asked_about(text, currency, choices):
    with pytest.raises(Refusal) as refusal:
        read_amount(text, currency)
    assert (refusal.value.code, refusal.value.details) == ("ambiguous", {"choices": choices})


@pytest.mark.parametrize(
    ("text", "currency", "cause"),
    [
        ("", "USD", "not an amount"),
        ("five", "USD", "not an amount"),
        ("1e3", "USD", "not an amount"),
        ("5²", "USD", "not an amount"),
        ("1½", "USD", "not an amount"),
        ("-5", "USD", "below zero"),
        ("(5)", "USD", "below zero"),
        ("€5", "USD", "“€” does not belong"),
        ("Rs. 500", "USD", "“Rs.” does not belong"),
        ("50-", "SEK", "below zero"),
        ("5k", "USD", "“k” does not belong"),
        ("50p", "GBP", "“p” does not belong"),
        ("5 50", "USD", "out of place"),
        ("1.2.3", "USD", "out of place"),
        ("0.005", "USD", "finer than $0.01"),
        ("2.5", "JPY", "finer than ¥1"),
        ("1" + "0" * 11, "USD", "over the limit"),
    ],
)
def test_what_is_no_amount_is_refused_with_its_cause(text, currency, cause):
    with pytest.raises(Refusal) as refusal:
        read_amount(text, currency)
    assert cause in refusal.value.message


@pytest.mark.parametrize("currency", ["USD", "EUR", "JPY", "CHF", "MXN", "chips"])
@pytest.mark.parametrize("amount", [1, 50, 500, 123_456_789])
def test_an_amount_as_shown_reads_back(currency, amount):
    assert read_amount(show_amount(amount, currency), currency) == amount


def test_a_currencys_decimals_do_not_follow_babels(monkeypatch):
    """Babel 2.16 gives the forint two decimals, and 2.19 none. A stored 5,000 must stay 5,000."""
    monkeypatch.setitem(babel.core.get_global("currency_fractions"), "HUF", (2, 0, 0, 0))
    assert babel.numbers.get_currency_precision("HUF") == 2
    assert (read_amount("5000", "HUF"), show_amount(5000, "HUF")) == (5000, "HUF\xa05,000")
    assert [digits(code) for code in ("HUF", "JPY", "IDR", "COP", "USD", "KWD", "CLF")] == [0, 0, 0, 0, 2, 3, 4]
