/** The hand: a planned chain lying end to end, and the loose tiles standing under it. */

import { h } from "../../lib/dom.js";
import { plural, t, tc } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";
import { dragTile, keyOnTile, tools } from "./handling.js";
import { tile, tileName } from "./tile.js";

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
  const stop = handLayout.find(table.cursor) ?? handLayout.find(handLayout.selected) ?? handLayout.tiles[0];
  /** @param {Zone} zone */
  const slots = (zone) => handLayout[zone].map((numbers, place) => slot(table, numbers, zone, place, numbers === stop));
  const seat = table.view.seat ?? 0;
  const label = seat === context.you ? t("Your tiles") : t("{name}’s tiles", { name: context.names[seat] });
  const named = { role: "group", "aria-label": label };
  return h(
    "section.rack",
    { class: { planning, handling: table.held !== null } },
    heading(table),
    h(
      ".hand",
      { ...named, tabindex: context.readOnly ? 0 : null, "aria-describedby": context.readOnly ? null : "hand-keys" },
      planning && h("span.plan-start", { "aria-hidden": true }, tile([start], { open: true })),
      slots("plan"),
      h(".divide"),
      slots("loose"),
    ),
    !context.readOnly && h("small.keys", { id: "hand-keys" }, KEYS),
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
  const playable = handLayout.tiles.filter((numbers) => table.takers(tileName(numbers)).length > 0).length;
  const planned = handLayout.plan.length;
  const canPlay = playable ? plural("{count} can play", "{count} can play", playable) : t("none can play");
  const counts = [
    plural("{count} tile", "{count} tiles", handLayout.tiles.length),
    table.context.myTurn ? canPlay : planned > 0 && plural("{count} planned", "{count} planned", planned),
  ];
  const buttons = (handLayout.selected ? tools(table, handLayout.selected) : []).map((tool) =>
    h("button.tool", { onclick: tool.run }, icon(tool.icon), tool.label),
  );
  return h(
    ".rack-head",
    null,
    h(".say", null, h("b", null, prompt(table)), h("small", null, counts.filter(Boolean).join(" · "))),
    buttons,
  );
}

/** @param {TrainTable} table */
function prompt(table) {
  const { view, context, handLayout, frame } = table;
  const seat = view.seat ?? 0;
  if (context.readOnly || view.result)
    return seat === context.you ? t("Your hand") : t("{name}’s hand", { name: context.names[seat] });
  if (handLayout.selected) {
    const tile = handLayout.selected;
    const fits = table.takers(tile).length;
    if (!fits) return context.myTurn ? t("{tile} can’t play", { tile }) : t("{tile} fits nowhere yet", { tile });
    return plural("{tile} fits {count} train", "{tile} fits {count} trains", fits, { tile });
  }
  if (!handLayout.tiles.length)
    return view.presence[seat] === "waiting" ? t("You join next round") : t("No tiles left");
  if (!context.myTurn) return t("Tap a tile to plan ahead");
  if (!frame.legal.some(({ type }) => type === "play")) return t("Nothing fits");
  if (view.duty !== null) return t("Cover the double");
  return { one: t("Choose a tile"), second: t("Follow your double"), chain: t("Lay your opening chain") }[view.step];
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
      onclick: () => table.select(handLayout.selected === name ? null : name),
      onpointerdown: (/** @type {PointerEvent} */ press) => dragTile(table, name, press),
      onkeydown: (/** @type {KeyboardEvent} */ event) => keyOnTile(table, name, event),
      onfocus: () => {
        table.cursor = name;
        // Focus may move in the middle of a redraw, which must end first.
        queueMicrotask(() => table.redraw());
      },
    },
    h("span.unseen", null, label.filter(Boolean).join(", ")),
    h("span", { "aria-hidden": true }, picture, isNew && h("span.new", null, tc("of a tile", "New"))),
  );
}
