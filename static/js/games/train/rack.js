/** The hand: a planned chain lying end to end, and the loose tiles standing under it. */

import { h } from "../../lib/dom.js";
import { t, tc } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";
import { choices } from "./choices.js";
import { dragTile, keyOnTile, tools } from "./handling.js";
import { handSizes } from "./layout.js";
import { prompt } from "./prompt.js";
import { tile, tileName } from "./tile.js";
import { inPixels } from "./trains.js";

/** @import {Zone} from "./hand-layout.js" */
/** @import TrainTable from "./table.js" */
/** @import {Tile} from "./tile.js" */

const KEYS = t(
  "Arrows go along the hand. Enter chooses a tile, Shift with an arrow moves it, F flips it and P plans it.",
);

/** @param {TrainTable} table */
export function rack(table) {
  const { handLayout, context, start } = table;
  const planning = handLayout.plan.length > 0;
  const tiles = handLayout.tiles.filter((numbers) => tileName(numbers) !== table.leaving);
  const stop =
    [table.cursor, handLayout.selected]
      .map((name) => handLayout.find(name))
      .find((each) => each && tiles.includes(each)) ?? tiles[0];
  const drawing = table.sent?.type === "draw";
  const count = { loose: handLayout.loose.length + Number(drawing), planned: handLayout.plan.length };
  const { perRow, ...sizes } = handSizes(table.screen, table.outer, table.leastHeight, count);
  /** @param {Zone} zone */
  const slots = (zone) =>
    handLayout[zone].map((numbers, place) => [
      // The rows are kept even.
      zone === "loose" && place > 0 && place % perRow === 0 && h(".row-break"),
      tiles.includes(numbers) && slot(table, numbers, zone, place, numbers === stop),
    ]);
  const seat = table.view.seat ?? 0;
  const label = seat === context.you ? t("Your tiles") : t("{name}’s tiles", { name: context.names[seat] });
  const named = { role: "group", "aria-label": label };
  return h(
    "section.rack",
    {
      class: { turn: context.myTurn, arranging: table.arranging, choosing: table.legal.length > 0 && !table.arranging },
      vars: inPixels(sizes),
    },
    heading(table),
    h(
      ".hand",
      { ...named, tabindex: context.readOnly ? 0 : null, "aria-describedby": context.readOnly ? null : "hand-keys" },
      planning && h("span.plan-start", { "aria-hidden": true }, tile([start], { open: true })),
      slots("plan"),
      h(".divide"),
      slots("loose"),
      drawing && h("span.face-down", { key: "face-down" }, h("span.tile.upright")),
    ),
    !context.readOnly && h("small.keys", { id: "hand-keys" }, KEYS),
    !context.readOnly && !table.view.result && choices(table),
  );
}

/** @param {TrainTable} table */
function heading(table) {
  const { handLayout, dragged } = table;
  if (dragged) {
    const { zone, place } = dragged.target;
    const over = zone === "plan" && place === handLayout.plan.length;
    return h(".rack-head", null, h(".plan-drop", { class: { over } }, icon("link"), t("Drop here to plan a chain")));
  }
  if (!table.arranging || !handLayout.selected) return h(".rack-head", null, prompt(table));
  const buttons = tools(table, handLayout.selected).map((tool) =>
    h("button.btn.wood.tool", { onclick: tool.run }, icon(tool.icon), tool.label),
  );
  return h(".rack-head.tools", null, buttons);
}

/** @param {TrainTable} table @param {Tile} numbers @param {Zone} zone @param {number} place @param {boolean} isStop */
function slot(table, numbers, zone, place, isStop) {
  const { handLayout, context, dragged } = table;
  const name = tileName(numbers);
  const picture = tile(numbers, { upright: zone === "loose" });
  if (context.readOnly) return h("span.slot.loose", { key: name }, picture);
  const fits = table.takers(name).length > 0;
  const aimedAt = dragged?.target.zone === zone ? dragged.target.place : null;
  const marks = {
    playable: fits && context.myTurn,
    promising: fits && !context.myTurn,
    broken: zone === "plan" && !handLayout.joins(place, table.start),
    away: dragged?.name === name,
    "drop-before": aimedAt === place,
    "drop-after": aimedAt === place + 1 && aimedAt === handLayout[zone].length,
  };
  const isNew = handLayout.drawn.includes(name);
  const label = [
    numbers.join("–"),
    marks.playable && tc("of a tile", "playable"),
    zone === "plan" && t("number {place} in the plan", { place: place + 1 }),
    marks.broken && t("does not match the one before"),
    isNew && tc("of a tile", "new"),
  ];
  return h(
    `button.slot.${zone}`,
    {
      key: name,
      class: marks,
      "data-tile": name,
      tabindex: isStop ? 0 : -1,
      "aria-pressed": handLayout.selected === name,
      onclick: (/** @type {MouseEvent} */ click) => {
        table.byKeys = click.detail === 0;
        table.select(handLayout.selected === name ? null : name);
      },
      onpointerdown: (/** @type {PointerEvent} */ press) => dragTile(table, name, press),
      onkeydown: (/** @type {KeyboardEvent} */ event) => keyOnTile(table, name, event),
      onfocus: (/** @type {FocusEvent & {target: Element}} */ { target }) => {
        table.cursor = name;
        // A tap redraws anyway. Focus may move in the middle of a redraw, which must end first.
        if (target.matches(":focus-visible")) queueMicrotask(() => table.redraw());
      },
    },
    h("span.unseen", null, label.filter(Boolean).join(", ")),
    h("span", { "aria-hidden": true }, picture, isNew && h("span.new", null, tc("of a tile", "New"))),
  );
}
