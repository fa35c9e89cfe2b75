/** What has happened since the viewer's last turn. */

import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { latestLine, movedFor } from "../../shared/moved-for.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { tile } from "./tile.js";

/** @import {VisibleEvent, View} from "types/train-play" */
/** @import {TrainBoard} from "./train-board.js" */

const MOVES = ["played", "drew", "marked", "passed"];

/** The others' doings, and any turn that was played for the viewer, oldest first. A spectator follows the player to move. @param {View} view */
export function news({ recent, seat, to_move }) {
  const viewer = seat ?? to_move;
  const isOwn = (/** @type {VisibleEvent} */ event) =>
    MOVES.includes(event.type) && "seat" in event && event.seat === viewer && !movedFor(recent, event);
  const end = viewer === to_move ? recent.findLastIndex((event) => !isOwn(event)) + 1 : recent.length;
  const before = recent.slice(0, end);
  return before.slice(before.findLastIndex(isOwn) + 1);
}

/** The engine, the boneyard and the latest move, which opens the rest. @param {TrainBoard} table */
export function station(table) {
  const { view, context } = table;
  const latest = latestLine(view.recent);
  const more = news(view).filter((event) => event !== latest).length;
  const engine = tile([view.engine, view.engine]);
  return h(
    ".station",
    null,
    h("span.engine", null, h("small", null, t("Engine")), engine),
    h("span.yard", null, h("b", null, view.boneyard), h("small", null, t("Yard"))),
    h(
      "button.latest",
      { onclick: () => openNews(table), "aria-haspopup": "dialog" },
      h("span.grow", null, latest ? context.say(latest) : t("No moves yet.")),
      more > 0 &&
        h("b.more", { role: "img", "aria-label": plural("{count} more move", "{count} more moves", more) }, `+${more}`),
      icon("next", "small"),
    ),
    h(".bulletin", { tabindex: 0, role: "group", "aria-label": t("The latest moves") }, bulletin(table)),
  );
}

/** The latest first, with what is new to the viewer picked out. @param {TrainBoard} table */
function bulletin({ view, context }) {
  const fresh = news(view);
  const lines = view.recent.map((event) =>
    h(
      "li.row",
      { class: { fresh: fresh.includes(event) } },
      "seat" in event ? context.avatar(event.seat) : h("span.avatar.plain", null, icon("train")),
      h("span.grow", null, context.say(event)),
      event.type === "played" && h("span", { "aria-hidden": true }, tile(event.tile)),
      event.type === "marked" && icon("coin"),
    ),
  );
  return h("ol.moves", null, lines.reverse());
}

/** @param {TrainBoard} table */
function openNews(table) {
  openDialog({ title: t("The latest moves"), draw: () => bulletin(table), forEveryone: true });
}
