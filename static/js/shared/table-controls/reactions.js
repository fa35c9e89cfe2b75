/** Saying something in one tap, and showing it beside the sender's plate, which a table marks with `data-plate`. */

import { h, patch } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { announce } from "../../ui/announce.js";
import { toast } from "../../ui/toasts.js";

/** @import {ReactionFrame} from "types/room" */
/** @import {TableContext} from "../table-context.js" */
/** @typedef {ReactionFrame["reaction"]} Reaction */

const FACES = new URL("../../../art/reactions.svg", import.meta.url).pathname;
const SHOWN_MS = 4_000;
const GAP_PX = 10;

/** @type {Record<Reaction, string>} */
const WORDS = {
  clap: t("Nice!"),
  laugh: t("Ha!"),
  wow: t("Wow!"),
  ouch: t("Ouch!"),
  cheers: t("Cheers!"),
  hurry: t("Hurry!"),
};
const ALL = /** @type {Reaction[]} */ (Object.keys(WORDS));
const USUAL = ALL.slice(0, 4);

/** @type {(reaction: Reaction) => void} */
let send = () => {};
/** @type {Map<number, Element>} */
const bubbles = new Map();

/** The room's page calls it once. @param {import("../../lib/connection.js").Connection} connection */
export function sendReactionsOver(connection) {
  send = (reaction) => connection.tell({ type: "react", reaction });
}

/** @param {Reaction} reaction */
function face(reaction) {
  return h("svg.reaction-face", { "aria-hidden": true }, h("use", { href: `${FACES}#${reaction}` }));
}

/** @param {TableContext} context */
function maySpeak(context) {
  return !context.readOnly && context.frame.you.seats.length > 0;
}

/** @param {TableContext} context @param {Reaction} reaction @param {() => void} [sent] */
export function reactionButton(context, reaction, sent) {
  const onclick = () => {
    send(reaction);
    sent?.();
  };
  const props = { onclick, "aria-label": WORDS[reaction] };
  return maySpeak(context) && h("button.btn.reaction", props, face(reaction), h("span", null, WORDS[reaction]));
}

/** @param {TableContext} context @param {string} place @param {Reaction[]} reactions @param {() => void} [sent] */
function row(context, place, reactions, sent) {
  if (!maySpeak(context)) return null;
  const buttons = reactions.map((reaction) => reactionButton(context, reaction, sent));
  return h(".reactions", { key: place, class: place, role: "group", "aria-label": t("Say something") }, buttons);
}

/** For a table's action bar, on screens too narrow for `barReactions`. @param {TableContext} context */
export function quickReactions(context) {
  return row(context, "quick-reactions", USUAL);
}

/** @param {TableContext} context */
export function barReactions(context) {
  return row(context, "bar-reactions", USUAL);
}

/** @param {TableContext} context @param {() => void} sent */
export function allReactions(context, sent) {
  return row(context, "all-reactions", ALL, sent);
}

/** @param {TableContext} context @param {ReactionFrame} frame */
export function showReaction(context, { seat, reaction }) {
  const said = t("{name}: {text}", { name: context.name(seat), text: WORDS[reaction] });
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const plate = [...front.querySelectorAll(`[data-plate="${seat}"]`)].find(isInSight);
  if (!plate) return toast(said);
  const bubble = document.createElement("div");
  bubble.className = "bubble";
  bubble.setAttribute("aria-hidden", "true");
  patch(bubble, face(reaction), WORDS[reaction]);
  bubbles.get(seat)?.remove();
  bubbles.set(seat, bubble);
  front.append(bubble);
  putBeside(bubble, plate.getBoundingClientRect());
  announce(said);
  setTimeout(() => bubble.remove(), SHOWN_MS);
}

/** A plate may be hidden at this size, or scrolled out of its table. @param {Element} plate */
function isInSight(plate) {
  const { left, top, width, height } = plate.getBoundingClientRect();
  const there = width > 0 && document.elementFromPoint(left + width / 2, top + height / 2);
  return !!there && (plate.contains(there) || there.contains(plate));
}

/** On the side with more room or, by a plate as wide as the screen, over its far end. @param {HTMLElement} bubble @param {DOMRect} plate */
function putBeside(bubble, plate) {
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const onTheLeft = plate.left > innerWidth - plate.right;
  const left = onTheLeft ? plate.left - GAP_PX - width : plate.right + GAP_PX;
  bubble.classList.toggle("on-the-left", onTheLeft);
  bubble.style.left = `${Math.max(0, Math.min(left, innerWidth - width - GAP_PX))}px`;
  bubble.style.top = `${plate.top + (plate.height - height) / 2}px`;
}
