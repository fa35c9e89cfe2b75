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


def test_the_rules_of_an_unknown_game_are_refused_by_name_and_as_text(server):
    page = server.get("/rules/<b>snap", headers={"Accept": "text/html"})
    assert page.status_code == 404
    assert "There is no game called “&lt;b&gt;snap”." in page.text
