import cv2
import numpy as np
import pytest

from bench.pips import hand
from cantina.pips.reader import read
from tests.pips.drawing import IN_COLUMNS, MAKERS, Maker, Scene, sides

LOW = [(0, 0), (1, 2), (3, 4), (5, 6), (7, 8), (9, 0)]
HIGH = [(10, 11), (12, 13), (14, 15), (15, 1), (13, 0), (12, 12)]


def tiles_of(reading):
    return hand(tile.pips for tile in reading.tiles)


def doubts(reading):
    return {tuple(sorted(tile.pips)): tile.doubt for tile in reading.tiles if tile.doubt}


@pytest.mark.parametrize("maker", MAKERS)
def test_every_number_is_read_in_each_makers_style(maker):
    tiles = [(0, 1), (2, 15), (3, 14), (4, 13), (5, 12), (6, 11), (7, 10), (8, 9)]
    scene = Scene("cloth", MAKERS[maker], size=110)
    for n, tile in enumerate(tiles):
        scene.lay(tile, 140 + n % 4 * 240, 200 + n // 4 * 340, 25 + 47 * n)
    reading = read(scene.photo(), 15)
    assert (tiles_of(reading), reading.total, reading.sure) == (hand(tiles), 120, True)


@pytest.mark.parametrize("ground", ["wood", "rug", "white"])
def test_tiles_that_touch_are_told_apart_at_their_bars_and_not_at_their_cracks(ground):
    tiles = [(0, 12), (1, 11), (0, 0), (2, 9), (10, 0), (12, 1), (4, 4), (9, 3)]
    assert tiles_of(read(Scene(ground).pack(tiles, across=4, degrees=20).photo())) == hand(tiles)


@pytest.mark.parametrize("tiles", [LOW, HIGH])
def test_a_slant_and_a_shadow_change_nothing(tiles):
    assert tiles_of(read(Scene(size=110, seed=3).scatter(tiles).shadow(150, 300, 230).slant(35).photo(), 15)) == hand(
        tiles
    )


def test_a_bar_may_run_from_edge_to_edge():
    scene = Scene("cloth", Maker(bar_length=1, bar_thickness=0.03)).scatter(LOW[1:])
    assert tiles_of(read(scene.photo())) == hand(LOW[1:])


def test_a_double_blank_alone_is_a_tile():
    assert tiles_of(read(Scene().lay((0, 0), 500, 400, 70).photo())) == [[0, 0]]


def test_corners_are_in_the_photos_own_pixels_and_start_at_the_first_number():
    small = cv2.imdecode(np.frombuffer(Scene().lay((9, 2), 300, 400).photo(), np.uint8), cv2.IMREAD_COLOR)
    reading = read(cv2.imencode(".jpg", cv2.resize(small, (3000, 2250)))[1].tobytes())
    (tile,) = reading.tiles
    assert (reading.width, reading.height, tile.pips) == (3000, 2250, (9, 2))
    ends = sorted(tile.corners[:2]) + sorted(tile.corners[2:])
    assert np.allclose(ends, [(750, 900), (1050, 900), (750, 1500), (1050, 1500)], atol=25)


@pytest.mark.parametrize(("ground", "seed"), [("wood", 0), ("cloth", 0), ("rug", 1), ("rug", 3), ("white", 0)])
def test_a_bare_table_has_no_tiles(ground, seed):
    reading = read(Scene(ground, seed=seed).photo())
    assert (reading.tiles, reading.sure) == ([], False)


def test_glare_that_may_hide_a_pip_is_a_doubt_which_offers_the_truth():
    reading = read(Scene().lay((9, 3), 300, 400).lay((5, 6), 600, 400).glare(300, 348, 17).photo())
    assert doubts(reading) == {(3, 8): "unclear"}
    assert [3, 9] in hand(reading.tiles[0].alternatives)


@pytest.mark.parametrize(("pips", "radius"), [((1, 6), 40), ((5, 6), 22), ((7, 6), 70)])
def test_a_thumb_on_a_tile_is_never_passed_over(pips, radius):
    assert not read(Scene().lay(pips, 300, 400).lay((8, 4), 600, 400).cover(300, 348, radius).photo()).sure


def test_a_tile_that_the_edge_cuts_is_flagged():
    reading = read(Scene().lay((9, 5), 300, 55).lay((8, 4), 600, 400).photo())
    assert [tile.doubt for tile in reading.tiles] == ["cut_off", None]


@pytest.mark.parametrize("showing", [6, 1, 0])
def test_a_half_whose_bar_is_out_of_the_picture_is_a_stray(showing):
    reading = read(Scene().lay((9, showing), 300, -15).lay((8, 4), 600, 400).photo())
    (stray,) = reading.strays
    assert np.allclose(np.mean(stray, axis=0), (300, 40), atol=20)
    assert doubts(reading) == {(4, 8): "near_stray"}


def test_what_cannot_be_in_a_hand_is_flagged():
    reading = read(Scene().scatter([(3, 4), (4, 3), (7, 7), (12, 1), (5, 5)]).photo(), highest=9, engine=7)
    assert [tile.doubt for tile in reading.tiles] == ["twice", "twice", "engine", "not_in_set", None]
    assert max(max(pips) for tile in reading.tiles for pips in [tile.pips, *tile.alternatives]) <= 9


def test_an_unknown_layout_is_counted_but_doubted():
    maker = Maker(layouts=IN_COLUMNS | {13: [*sides(5), (0, -1), (0, -0.5), (0, 1)]})
    reading = read(Scene(maker=maker, size=130).lay((13, 4), 500, 400, 30).photo(), 15)
    assert doubts(reading) == {(4, 13): "unclear"}
