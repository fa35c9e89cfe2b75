import pytest

from cantina_engine import boxes


def test_a_link_preview_shows_no_names_and_changes_nothing(server):
    table = server.table(title="Secret poker night")
    page = server.get(f"/r/{table.room}")
    assert "Come and play Mexico" in page.text
    assert not any(private in page.text for private in ("Ana", "Luis", "Secret"))
    assert table.frame["seq"] == server.connect(table.room).frame["seq"]


@pytest.mark.parametrize("game", boxes())
def test_every_preset_has_a_rules_page_in_every_mode(server, game):
    box, pages = boxes()[game], set()
    for preset in box.presets:
        for mode in box.modes:
            room, _ = server.open_room(game, ["Ana"], preset=preset.name, mode=mode)
            page = server.get(f"/r/{room}/rules")
            assert page.status_code == 200
            assert "{money:" not in page.text
            pages.add(page.text.replace(room, ""))
    assert len(pages) >= len(box.presets)
    assert 'class="ruling"' in server.get(f"/rules/{game}").text


@pytest.mark.parametrize(
    ("game", "rules", "taught", "printed"),
    [
        ("mexico", {"hundreds": True}, "two fours make 400", "100 200 300"),
        ("train", {"engine": "dealt"}, "Whoever holds the engine lays it", "lays it and starts"),
        ("train", {"more_doubles": True}, "That may be another double", "Each one earns another tile"),
        ("poker", {"buys": 2}, "up to 2 times in each deal", "the first asker in turn order"),
        ("poker", {"must_lay": True}, "you must lay it before you discard", "you lay it down before you discard"),
    ],
)
def test_a_rule_is_taught_and_printed_where_it_is_played_and_nowhere_else(server, game, rules, taught, printed):
    for chosen in (rules, {}):
        room, (token,) = server.open_room(game, ["Ana"], rules=chosen)
        assert (taught in server.get(f"/r/{room}/rules").text) == bool(chosen)
        assert (printed in server.get(f"/r/{room}/print?sheet=rules", token).text) == bool(chosen)


def test_the_rules_of_an_unknown_game_are_refused_by_name_and_as_text(server):
    page = server.get("/rules/<b>snap", headers={"Accept": "text/html"})
    assert page.status_code == 404
    assert "There is no game called “&lt;b&gt;snap”." in page.text
