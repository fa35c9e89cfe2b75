/** A round at a glance: how to set it up, who has a score, and how everyone stands. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../ui/icons.js";
import { source } from "./marks.js";

/** @typedef {import("./pad.js").Pad<import("./pad-sheet.js").PadView>} Pad */

/** @param {Pad} pad */
export function overview(pad) {
  const { sheet, round, wording } = pad;
  /** @param {number} to @param {string} label @param {string} arrow */
  const turn = (to, label, arrow) => {
    const props = { "aria-label": label, disabled: to < 1 || to > sheet.lastRound };
    return h("button.icon-btn", { ...props, onclick: () => pad.turnTo(to) }, icon(arrow));
  };
  const title = round === pad.view.most_rounds && !pad.view.result ? wording.lastLabel(round) : wording.label(round);
  const rounds = round > 1 ? [round - 1, round] : [round];
  const columns = [...rounds.map((each) => wording.label(each)), t("Total")].map((text) =>
    h("small.figure", null, text),
  );
  return h(
    ".overview",
    { key: "overview" },
    h(
      ".body",
      null,
      h(
        "section.panel.setting",
        null,
        h(
          ".row",
          null,
          turn(round - 1, wording.previous, "back"),
          h("h2.grow.centred", { tabindex: -1, "aria-live": "polite" }, title),
          turn(round + 1, wording.next, "next"),
        ),
        pad.setting(round),
      ),
      h(
        "section",
        null,
        h(".row.pad-head", { "aria-hidden": true }, h("small.grow", null, pad.mayEnter && t("Tap a player")), columns),
        h(
          "ul.panel.list",
          null,
          sheet.seats.map((seat) => h("li", { key: seat }, line(pad, seat, rounds))),
        ),
      ),
    ),
    pad.mayEnter && h(".actions", null, mainAction(pad)),
  );
}

/** For a game's `setting`. @param {([string, import("../lib/dom.js").Child] | false)[]} pairs Labels and values. */
export function facts(pairs) {
  const each = pairs.map((pair) => pair && h("div", null, h("dt", null, pair[0]), h("dd.cut", null, pair[1])));
  return h("dl.facts", null, each);
}

/** @param {Pad} pad @param {number} seat @param {number[]} rounds */
function line(pad, seat, rounds) {
  const { sheet, context, round } = pad;
  const mark = sheet.mark(round, seat);
  const missed = mark ? mark.figures.points === null : sheet.counts(round);
  const gone = !mark && !sheet.present.includes(seat);
  const notes = [
    gone ? t("Left the game") : pad.task(round, seat),
    missed && t("Missed"),
    mark?.figures.down && t("Down"),
    mark && source(mark, context),
  ];
  const note = notes.filter(Boolean).join(" · ");
  /** @param {string} label @param {number | null} value @param {string} look */
  const figure = (label, value, look) =>
    h("span.figure", { class: look }, h("span.unseen", null, ` ${label}: `), value ?? "–");
  return h(
    "button.list-row",
    { disabled: !pad.mayEnter || !sheet.mayScore(round, seat), onclick: () => pad.open(seat) },
    context.avatar(seat),
    h(
      "span.grow",
      null,
      h(
        "span.row",
        null,
        h("span.row.grow", null, h("b.cut", null, context.name(seat)), sheet.leads(seat) && icon("crown", "small hot")),
        rounds.map((each) =>
          figure(pad.wording.label(each), sheet.points(each, seat), each === round ? "now" : "before"),
        ),
        figure(t("Total"), sheet.total(seat), "total"),
      ),
      note && h("small", null, note),
    ),
  );
}

/** @param {Pad} pad */
function mainAction(pad) {
  const { sheet, round } = pad;
  const first = pad.nextUp(round, pad.frame.you.own ?? 0);
  if (first !== null) {
    return h("button.btn.main.grow", { onclick: () => pad.open(first) }, pad.wording.score(round), icon("arrow"));
  }
  if (round !== sheet.round) {
    return h("button.btn.grow", { onclick: () => pad.turnTo(sheet.round) }, pad.wording.backTo(sheet.round));
  }
  if (pad.showsResult) return h("button.btn.main.grow", { onclick: () => pad.correct(false) }, t("See the result"));
  return h("p.grow.centred.waiting", null, t("Tap a score to correct it."));
}
