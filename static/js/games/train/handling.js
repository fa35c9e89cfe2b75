/** Moving tiles about, with a pointer or the keyboard. */

import { h } from "../../lib/dom.js";
import { drag } from "../../lib/drag.js";
import { plural, t, tc } from "../../lib/i18n.js";
import { announce } from "../../ui/announce.js";
import { tile, tileName } from "./tile.js";

/** @import {Zone} from "./hand-layout.js" */
/** @import TrainTable from "./table.js" */
/** @typedef {{train?: number, zone?: Zone, place?: number}} Target */

/** @param {TrainTable} table @param {string} name @param {PointerEvent} press */
export function dragTile(table, name, press) {
  const { handLayout } = table;
  const numbers = handLayout.find(name);
  if (!numbers) return;
  /** @param {Target | null} target */
  const aim = (target) => {
    if (table.handLayout !== handLayout) return;
    if (JSON.stringify(target) === JSON.stringify(table.dragged?.target)) return;
    table.dragged = target && { name, target };
    table.redraw();
  };
  drag(press, {
    picture: h(".lifted", null, tile(numbers, { upright: handLayout.zoneOf(name) === "loose" })),
    scroller: table.querySelector(".hand"),
    onstart: () => aim({}),
    onmove: (spot) => aim(targetAt(table, spot)),
    onend(spot) {
      const { train, zone, place = 0 } = spot ? targetAt(table, spot) : {};
      aim(null);
      if (table.handLayout !== handLayout || !handLayout.find(name)) return;
      if (train !== undefined) table.move({ type: "play", tile: numbers, train });
      else if (zone) table.arrange(() => handLayout.put(name, zone, place, table.start));
    },
  });
}

/** @param {TrainTable} table @param {import("../../lib/drag.js").Spot} spot @returns {Target} */
function targetAt(table, { x, y, under }) {
  const { handLayout } = table;
  const train = under?.closest("[data-train]");
  if (train) return { train: Number(train.getAttribute("data-train")) };
  if (!under?.closest(".rack")) return {};
  const slot = under.closest(".slot");
  if (slot) {
    const name = slot.getAttribute("data-tile") ?? "";
    const zone = handLayout.zoneOf(name);
    const { left, width } = slot.getBoundingClientRect();
    return { zone, place: handLayout[zone].map(tileName).indexOf(name) + Number(x > left + width / 2) };
  }
  if (under.closest(".plan-start")) return { zone: "plan", place: 0 };
  const divide = table.querySelector(".divide")?.getBoundingClientRect().top ?? 0;
  const zone = y < divide || !under.closest(".hand") ? "plan" : "loose";
  return { zone, place: handLayout[zone].length };
}

/** What can be done with a tile without dragging it, by button or by key. @param {TrainTable} table @param {string} name */
export function tools(table, name) {
  const { handLayout, start } = table;
  const planned = handLayout.zoneOf(name) === "plan";
  /** @param {() => void} change */
  const said = (change) => () => {
    table.arrange(change);
    announce(whereItLies(table, name));
  };
  const transfer = () => {
    handLayout.transfer(name, start);
    handLayout.selected = null;
  };
  return [
    {
      key: "Shift+ArrowLeft",
      icon: "back",
      label: tc("direction", "Left"),
      run: said(() => handLayout.nudge(name, -1, start)),
    },
    {
      key: "Shift+ArrowRight",
      icon: "next",
      label: tc("direction", "Right"),
      run: said(() => handLayout.nudge(name, 1, start)),
    },
    { key: "F", icon: "roll", label: t("Flip"), run: said(() => handLayout.flip(name)) },
    {
      key: "P",
      icon: planned ? "minus" : "link",
      label: planned ? t("Unplan") : tc("verb", "Plan"),
      run: said(transfer),
    },
  ];
}

/** @param {TrainTable} table @param {string} name */
function whereItLies({ handLayout }, name) {
  const zone = handLayout.zoneOf(name);
  const place = handLayout[zone].map(tileName).indexOf(name);
  const [tile, count] = [handLayout[zone][place].join("–"), handLayout[zone].length];
  return zone === "plan"
    ? t("{tile}, {place} of {count} in the plan.", { tile, place: place + 1, count })
    : plural("{tile}, {place} of {count} loose tile.", "{tile}, {place} of {count} loose tiles.", count, {
        tile,
        place: place + 1,
      });
}

/** The hand is one stop for Tab, and the arrows go along it. @param {TrainTable} table @param {string} name @param {KeyboardEvent} event */
export function keyOnTile(table, name, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.length === 1 ? event.key.toUpperCase() : `${event.shiftKey ? "Shift+" : ""}${event.key}`;
  const names = table.handLayout.tiles.map(tileName);
  const at = names.indexOf(name);
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 };
  const tool = tools(table, name).find((each) => each.key === key);
  if (tool) tool.run();
  else if (key in steps) table.slotOf(names.at(steps[key] % names.length))?.focus();
  else if (key === "Escape") table.select(null);
  else return;
  event.preventDefault();
}
