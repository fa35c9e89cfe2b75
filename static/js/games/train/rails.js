/** The hub: the engine, and a track from it to each train. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { tile } from "./tile.js";

/** In letters, as hub.css has them: the hub's centre, where the curves end, and what the tracks stop short of. */
const CENTRE = 3.6;
const CURVES = 8.6;
const BUFFERS = 7.5;
const FAN = 1.9;

/** @param {import("./train-board.js").TrainBoard} table @param {number[]} order The trains, from the top. */
export function rails({ view, layout, size }, order) {
  const { row, text, roomy } = layout;
  const middle = size.height / 2;
  const tracks = order.map((index, place) => {
    const y = (place + 0.5) * row + (roomy ? text : 0);
    const outermost = Math.abs((2 * place) / (order.length - 1) - 1);
    const x = (CENTRE + FAN * (1 - 1.9 * outermost)) * text;
    const curve = `M${x} ${middle}C${x} ${middle + (y - middle) * 0.6} ${x + text * 0.5} ${y} ${CURVES * text} ${y}`;
    const d = `${curve}H${size.width - BUFFERS * text}`;
    const parts = ["ties", "rails", "bed"].map((part) => h(`path.${part}`, { d }));
    return h("g", { class: { moving: index === view.to_move } }, parts);
  });
  return [
    h("svg.tracks", { "aria-hidden": true }, tracks),
    h(".turntable", null, h("span.unseen", null, t("Engine")), tile([view.engine, view.engine], { upright: true })),
  ];
}
