"""The questions before a game."""

from playwright.sync_api import expect


def answer(phone, question, name):
    return phone.front.get_by_role("group", name=question).get_by_role("button", name=name)


def is_chosen(button):
    expect(button).to_have_attribute("aria-pressed", "true")


def test_the_hosts_answers_reach_the_lobby_and_the_invitation_and_are_kept(server, phone, axe):
    ana = phone("/")
    ana.tap("Mexican Train Dominoes")
    is_chosen(answer(ana, "Must a double be covered?", "No Play goes on"))
    is_chosen(ana.button("130 min All 13 rounds"))
    axe(ana)
    ana.fits()
    ana.type("Your name", "Ana")
    ana.tap("More rules")
    ana.front.get_by_label("Set of dominoes").select_option("9")
    ana.tap("Save")
    ana.sees("All 10 rounds")
    answer(ana, "Must a double be covered?", "Yes").tap()
    answer(ana, "How long have you got?", "4 rounds").tap()
    ana.tap("Invite players")
    ana.page.wait_for_url("**/r/*")
    room = ana.page.url.rpartition("/")[2]
    rules = server.connect(room).frame["room"]["rules"]
    assert [rules[name] for name in ("set", "doubles", "first_turn", "rounds")] == [9, "strict", "one", 4]
    for reader in ana, phone(f"/r/{room}"):
        for phrase in "Doubles covered at once", "Open with one tile", "About 25 minutes":
            reader.sees(phrase)

    ana.open("/").tap("Mexican Train Dominoes")
    is_chosen(answer(ana, "Must a double be covered?", "Yes"))
    is_chosen(answer(ana, "How long have you got?", "4 rounds"))


def test_mexen_cuts_a_typed_stake_into_more_lives_and_poker_starts_with_must_lay(server, phone):
    ana = phone("/")
    ana.tap("Mexico Pub dice")
    ana.type("Your name", "Ana")
    ana.type("Stake", "0")
    ana.tap("Keep score")
    ana.sees("The stake must be from $0.01")
    ana.type("Stake", "24")
    answer(ana, "Mexen", "Yes").tap()
    is_chosen(ana.button("12 lives at $2"))
    ana.tap("Keep score")
    ana.sees("Mexen rules")
    room = server.connect(ana.page.url.rpartition("/")[2]).frame["room"]
    assert (room["mode"], room["rules"]["stake"], room["rules"]["hundreds"]) == ("score", 2400, True)

    # What another version stored may name a rule that this one lacks.
    ana.page.evaluate("""localStorage["cantina:rules:poker"] = '{"rules": {"jokers": 9}}'""")
    ana.open("/").tap("Mexican Poker Contract rummy")
    answer(ana, "May you buy a discard?", "Yes").tap()
    ana.tap("Practise")
    expect(ana.page.locator("poker-table")).to_be_visible()
    room = server.connect(ana.page.url.rpartition("/")[2]).frame["room"]
    assert (room["rules"]["buys"], room["rules"]["must_lay"]) == (3, True)


def test_a_nights_host_is_asked_only_what_the_sittings_leave_open(phone):
    host = phone("/n/new")
    host.page.get_by_role("radio", name="Mexican Poker").check()
    host.tap("House rules No buying")
    answer(host, "May you buy a discard?", "Yes").tap()
    expect(host.front.get_by_role("group")).to_have_count(1)
    host.tap("Save")
    host.sees("3 buys a deal")


def test_the_chosen_currency_is_short_enough_for_its_field(phone):
    ana = phone("/", locale="es-MX")
    ana.page.locator("[data-game=mexico] .game").tap()
    currency = ana.front.get_by_role("combobox")
    expect(currency.locator(":checked")).to_have_text("MXN")
    currency.select_option("USD")
    expect(currency.locator(":checked")).to_have_text("USD")
    currency.select_option(label="peso mexicano (MXN)")
    expect(currency).to_have_value("MXN")
    ana.sees("$30 cada quien")
