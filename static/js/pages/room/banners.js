/** Lines under the bar, for what needs saying or deciding now. */

import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";
import { complain } from "../../ui/toasts.js";
import { knocksToAnswer } from "./access.js";
import { waysOn } from "./menus/absent.js";
import { awayFor } from "./seats.js";

/** @import {RoomPage} from "./page.js" */

const WORTH_SAYING_AFTER_SECONDS = 20;

/** @param {string} key @param {string} text @param {({label: string, run?: () => unknown} | false)[]} buttons */
function banner(key, text, ...buttons) {
  return h(
    ".banner",
    { key },
    h("p.grow", { role: "status" }, text),
    h(
      ".ways",
      null,
      buttons.map((button) => button && h("button.btn.small", { onclick: button.run }, button.label)),
    ),
  );
}

/** @param {RoomPage} page */
export function banners(page) {
  return [
    page.frame.you.host && knocksToAnswer(page),
    missedEnd(page) || (page.screen === "table" && (missedMoves(page) || aboutTheGame(page))),
  ];
}

/** @param {RoomPage} page */
function missedEnd({ catchUp, id, screen, room }) {
  if (catchUp.missedEnd === null || screen === "door" || room.paused || room.phase === "over") return null;
  const href = `/r/${id}/replay?game_no=${catchUp.missedEnd}`;
  return missed(t("A game ended while you were away."), h("a.btn.small", { href }, t("See who won")), catchUp);
}

/** @param {RoomPage} page */
function missedMoves({ catchUp, cover, room }) {
  if (catchUp.after === null || cover.isOn || room.phase !== "playing" || room.paused) return null;
  const way = h("button.btn.small", { onclick: () => catchUp.show() }, t("Catch up"));
  return missed(t("The game went on while you were away."), way, catchUp);
}

/** @param {string} text @param {import("../../lib/dom.js").Child} way @param {RoomPage["catchUp"]} catchUp */
function missed(text, way, catchUp) {
  return h(
    ".banner",
    { key: "missed" },
    h("p.grow", { role: "status" }, text),
    way,
    h("button.icon-btn", { "aria-label": t("Dismiss"), onclick: () => catchUp.dismiss() }, icon("close")),
  );
}

/** @param {RoomPage} page */
function aboutTheGame(page) {
  const { frame, room, context, seated } = page;
  const { host, own } = frame.you;
  const becomeHost = page.mayTakeHost && { label: t("Be the host"), run: () => context.room({ type: "take_host" }) };
  if (page.isOver)
    return banner("over", t("The game is over."), { label: t("Result"), run: () => page.lookBack(false) });
  if (room.paused) {
    const resume = { label: t("Resume"), run: () => context.room({ type: "resume" }) };
    return banner("paused", t("The game is paused."), host ? resume : becomeHost);
  }
  const mover = room.mode === "play" ? room.seats[frame.view.to_move] : undefined;
  if (seated && mover && !mover.level && (awayFor(mover) ?? 0) >= WORTH_SAYING_AFTER_SECONDS) {
    return banner("away", t("{name} is away.", { name: mover.name }), ...waysOn(page, frame.view.to_move), becomeHost);
  }
  const me = own === null ? null : room.seats[own];
  const rejoin = me?.status === "left" &&
    !page.game.for_money &&
    !page.arranged && {
      label: t("Join in again"),
      run: () => post(`/api/rooms/${page.id}/seats`, { name: me.name }).catch(complain),
    };
  if (room.skipping) return banner("skipping", t("The bots are playing it out…"));
  if (room.only_bots_left && host) {
    const skip = { label: t("Skip to the end"), run: () => context.room({ type: "skip_to_end" }) };
    const again = page.againstBots && { label: t("Play again"), run: () => page.playAgain() };
    return banner("bots", t("Only bots are left."), skip, rejoin || again);
  }
  if (rejoin) {
    // On a shared phone, "you" could be anybody.
    const text = context.you === own ? t("You have resigned.") : t("{name} has resigned.", { name: me.name });
    return banner("left", text, rejoin);
  }
  return me?.status === "waiting" && banner("waiting", t("You are in the next game."));
}
