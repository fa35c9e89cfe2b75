/** For the home page: the end of the train of the player to move. */

import { h } from "../../lib/dom.js";
import { isDouble, tile } from "./tile.js";

const MOST_TILES = 3;

/** @param {import("types/train-play").View} view */
export default function glimpse({ trains, to_move }) {
  const { tiles, end } = trains[to_move ?? 0];
  const shown = tiles.slice(-MOST_TILES);
  return h(
    ".glimpse-train",
    null,
    tiles.length > shown.length && h("b.hidden-tiles", null, `+${tiles.length - shown.length}`),
    shown.map((numbers, at) => tile(numbers, { upright: isDouble(numbers), open: at === shown.length - 1 })),
    h("b.wanted", null, end),
  );
}
