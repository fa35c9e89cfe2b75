/** The keypad: one player's pieces, or their total. */

import { h } from "../lib/dom.js";
import { segments } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { markText, source } from "./marks.js";
import { charged } from "./pad-sheet.js";

/** @import {Count} from "./count.js" */
/** @typedef {import("./pad.js").Pad<import("./pad-sheet.js").PadView>} Pad */

const DIGITS = [..."1234567890"].map((value) => ({ value, name: value, face: value }));
const KEY_ROWS = 3;

/** @param {Pad} pad @param {Count} count */
export function counter(pad, count) {
  const ways = /** @type {{value: Count["way"], label: string}[]} */ ([
    { value: "pieces", label: pad.pieces.how },
    { value: "total", label: "Type a total" },
  ]);
  const { label, ready } = verdict(pad, count);
  const save = () => ready && !pad.isDoubleTap("save") && pad.save(count, count.figures);
  const onkeydown = (/** @type {KeyboardEvent} */ event) => typed(event, count, save);
  return h(
    ".counter",
    { key: "counter", onkeydown },
    h(
      ".counter-body",
      null,
      playerTabs(pad, count),
      h(
        "section.panel.hand-count",
        null,
        heading(pad, count),
        count.isBlank ? shortcuts(pad, count) : tally(pad, count),
      ),
      pad.extras(count),
      h(
        ".keypad",
        null,
        segments("How to count", ways, count.way, (way) => {
          count.way = way;
        }),
        keys(pad, count),
      ),
    ),
    h(
      ".actions",
      null,
      h("button.btn.square", { onclick: () => pad.open(null) }, icon("sheet"), "Scores"),
      h(
        "button.btn.main.grow",
        { disabled: !ready, onclick: save },
        h("span.cut", null, label),
        ready && icon("arrow"),
      ),
    ),
  );
}

/** What the main button says, and whether it saves. @param {Pad} pad @param {Count} count */
function verdict(pad, count) {
  const { points, down } = count.figures;
  const most = pad.mostPoints(count.round);
  if (count.isMidPiece) return { label: "Now its other half", ready: false };
  if (points === null) return { label: count.way === "total" ? "Type the total" : pad.pieces.how, ready: false };
  if (points > most) return { label: `No hand holds over ${most}`, ready: false };
  const label = `Save ${charged(count.figures)} for {seat:${count.seat}}${down ? ", down" : ""}`;
  return { label: pad.context.say(label), ready: true };
}

/** A keyboard types a total. @param {KeyboardEvent} event @param {Count} count @param {() => unknown} save */
function typed(event, count, save) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^\d$/.test(event.key) && (count.way === "total" || count.isBlank)) {
    count.way = "total";
    count.press(event.key);
  } else if (event.key === "Backspace") {
    count.rubOut();
  } else if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) {
    save();
  }
}

/** @param {Pad} pad @param {Count} count */
function playerTabs(pad, { round, seat: counting }) {
  const { sheet, context } = pad;
  const next = pad.nextUp(round, counting + 1);
  const tabs = sheet.seats.map((seat) => {
    const mark = sheet.mark(round, seat);
    const lit = seat === counting;
    const toCome = sheet.counts(round)
      ? "Missed"
      : !sheet.present.includes(seat)
        ? "Left"
        : seat === next
          ? "Next"
          : "To do";
    const props = { key: seat, class: { lit }, "aria-current": lit, disabled: !sheet.mayScore(round, seat) };
    return h(
      "button.panel.player-tab",
      { ...props, onclick: () => pad.open(seat) },
      h("b.cut", null, context.name(seat)),
      mark && !lit ? markText(mark) : h("small", null, lit ? "Counting" : toCome),
    );
  });
  return h(".player-tabs", { role: "group", "aria-label": "Whose score" }, tabs);
}

/** @param {Pad} pad @param {Count} count */
function heading(pad, count) {
  const { sheet, context } = pad;
  const { round, seat, figures } = count;
  const held = sheet.mark(round, seat);
  const total = sheet.total(seat);
  const without =
    total - (typeof held?.figures.points === "number" ? charged(held.figures) : (sheet.points(round, seat) ?? 0));
  let line = `Game total so far: ${total}`;
  if (held && (!count.isBegun || held.id !== count.replaces)) {
    line = `${held.figures.points === null ? "Missed" : charged(held.figures)}, ${source(held, context)}`;
  } else if (figures.points !== null) {
    line = `Game total goes from ${total} to ${without + charged(figures)}`;
  }
  return h(
    ".row",
    null,
    h(
      ".grow",
      null,
      h("h2.cut", { tabindex: -1 }, context.say(`{seat:${seat}'s} ${pad.pieces.name}`)),
      h("small", null, line),
    ),
    h("output.sum", { "aria-label": "Points", class: { blank: count.isBlank } }, figures.points ?? 0),
  );
}

/** @param {Pad} pad @param {Count} count */
function shortcuts(pad, count) {
  /** @param {string} label @param {number | null} points */
  const button = (label, points) => {
    const onclick = () => pad.isDoubleTap(label) || pad.save(count, { ...count.figures, points, down: points === 0 });
    return h("button.btn.small.grow", { onclick }, label);
  };
  return h(".row.shortcuts", null, button("Went out", 0), button(`Missed this ${pad.unit}`, null));
}

/** @param {Pad} pad @param {Count} count */
function tally(pad, count) {
  if (count.way === "total") return null;
  const { picture, points, taps, keys: all } = pad.pieces;
  const pieces = count.pieces.map((tapped, at) => {
    const names = tapped.map((value) => all.find((key) => key.value === value)?.name);
    return h(
      "button",
      { onclick: () => count.remove(at) },
      h("span.unseen", null, `Remove ${names.join("–")}`),
      h("div", { "aria-hidden": true }, picture(tapped)),
      h("small", null, tapped.length === taps ? points(tapped) : "…"),
    );
  });
  const next = !count.isMidPiece && h("span", { "aria-hidden": true }, picture([]), h("small", null, "next"));
  return h(".counted", null, [...pieces, next].filter(Boolean));
}

/** @param {Pad} pad @param {Count} count */
function keys(pad, count) {
  const total = count.way === "total";
  const all = total ? DIGITS : pad.pieces.keys;
  const columns = total ? 3 : Math.ceil((all.length + 1) / KEY_ROWS);
  const spare = columns - (all.length % columns);
  return h(
    ".keys",
    { class: { digits: total }, vars: { "--columns": String(columns), "--spare": String(spare) } },
    all.map(({ value, name, face }) =>
      h(
        "button.key",
        { key: value, onclick: () => count.press(value) },
        h("span.unseen", null, name),
        h("div", { "aria-hidden": true }, face),
      ),
    ),
    h(
      "button.btn.small",
      { "aria-label": "Delete", disabled: count.isBlank, onclick: () => count.rubOut() },
      icon("delete"),
      spare > 1 && "Delete",
    ),
  );
}
