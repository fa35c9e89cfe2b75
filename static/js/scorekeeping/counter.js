/** The keypad: one player's pieces, or their total. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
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
    { value: "total", label: t("Type a total") },
  ]);
  const { label, ready } = verdict(pad, count);
  const save = () => ready && pad.save(count, count.figures);
  const onkeydown = (/** @type {KeyboardEvent} */ event) => typed(event, pad, count, save);
  // A click leaves the focus on its button, which Enter would then press again.
  const onpointerup = (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && pad.focusHeading();
  return h(
    ".counter",
    { key: "counter", onkeydown, onpointerup },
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
        segments(t("How to count"), ways, count.way, (way) => {
          count.way = way;
        }),
        keys(pad, count),
      ),
    ),
    h(
      ".actions",
      null,
      h("button.btn.square", { onclick: () => pad.open(null) }, icon("sheet"), t("Scores")),
      pad.otherWay(count),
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
  const { points } = count.figures;
  const most = pad.mostPoints(count.round);
  if (count.isMidPiece) return { label: t("Now its other half"), ready: false };
  if (points === null) return { label: count.way === "total" ? t("Type the total") : pad.pieces.how, ready: false };
  if (points > most) return { label: t("No hand holds over {most}", { most }), ready: false };
  return { label: saveLabel(pad, count), ready: true };
}

/** @param {Pad} pad @param {Count} count */
function saveLabel({ context }, { seat, figures }) {
  const [points, name] = [charged(figures), context.names[seat]];
  if (seat === context.you) {
    return figures.down ? t("Save {points} for you, down", { points }) : t("Save {points} for you", { points });
  }
  return figures.down
    ? t("Save {points} for {name}, down", { points, name })
    : t("Save {points} for {name}", { points, name });
}

/** A keyboard types a total. @param {KeyboardEvent} event @param {Pad} pad @param {Count} count @param {() => unknown} save */
function typed(event, pad, count, save) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^\d$/.test(event.key) && (count.way === "total" || count.isBlank)) {
    count.way = "total";
    count.press(event.key);
    pad.focusHeading();
  } else if (event.key === "Backspace") {
    count.deleteLast();
    pad.focusHeading();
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
      ? t("Missed")
      : !sheet.present.includes(seat)
        ? t("Left")
        : seat === next
          ? t("Next")
          : t("To do");
    const props = { key: seat, class: { lit }, "aria-current": lit, disabled: !sheet.mayScore(round, seat) };
    return h(
      "button.panel.player-tab",
      { ...props, onclick: () => pad.open(seat) },
      h("b.cut", null, context.name(seat)),
      mark && !lit ? markText(mark) : h("small", null, lit ? t("Counting") : toCome),
    );
  });
  return h(".player-tabs", { role: "group", "aria-label": t("Whose score") }, tabs);
}

/** @param {Pad} pad @param {Count} count */
function heading(pad, count) {
  const { sheet, context } = pad;
  const { round, seat, figures } = count;
  const held = sheet.mark(round, seat);
  const total = sheet.total(seat);
  const without =
    total - (typeof held?.figures.points === "number" ? charged(held.figures) : (sheet.points(round, seat) ?? 0));
  let line = t("Game total so far: {total}", { total });
  if (held && (!count.isBegun || held.id !== count.replaces)) {
    line = [held.figures.points === null ? t("Missed") : charged(held.figures), source(held, context)].join(" · ");
  } else if (figures.points !== null) {
    line = t("Game total goes from {before} to {after}", { before: total, after: without + charged(figures) });
  }
  return h(
    ".row",
    null,
    h(
      ".grow",
      null,
      h("h2.cut", { tabindex: -1 }, seat === context.you ? pad.pieces.yours : pad.pieces.theirs(context.names[seat])),
      h("small", null, line),
    ),
    h("output.sum", { "aria-label": t("Points"), class: { blank: count.isBlank } }, figures.points ?? 0),
  );
}

/** @param {Pad} pad @param {Count} count */
function shortcuts(pad, count) {
  /** @param {string} label @param {number | null} points */
  const button = (label, points) => {
    const onclick = () => pad.save(count, { ...count.figures, points, down: points === 0 });
    return h("button.btn.small.grow", { onclick }, label);
  };
  // Each player gets new buttons, so that a second tap is not taken for the next player.
  return h(".row.shortcuts", { key: count.seat }, button(t("Went out"), 0), button(pad.wording.missed, null));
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
      h("span.unseen", null, t("Remove {piece}", { piece: names.join("–") })),
      h("div", { "aria-hidden": true }, picture(tapped)),
      h("small", null, tapped.length === taps ? points(tapped) : "…"),
    );
  });
  const next = !count.isMidPiece && h("span", { "aria-hidden": true }, picture([]), h("small", null, t("next")));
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
      { "aria-label": t("Delete"), disabled: count.isBlank, onclick: () => count.deleteLast() },
      icon("delete"),
      spare > 1 && t("Delete"),
    ),
  );
}
