/** Brief movement that never holds up input, and is left out for those who ask for less of it. */

import { patch } from "./dom.js";

/** @typedef {Element | DOMRect | null | undefined} Place */

const TRAVEL = { duration: 380, easing: "cubic-bezier(.3, .7, .3, 1)" };
/** An old television cannot, and would show each moving piece standing in a corner. */
const CAN_MOVE = CSS.supports("translate", "0");

export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {Element | null | undefined} element @param {Keyframe[]} keyframes @param {KeyframeAnimationOptions} [timing] */
export function animate(element, keyframes, timing) {
  if (!element || !CAN_MOVE || reducedMotion() || document.hidden) return null;
  return element.animate(keyframes, { ...TRAVEL, fill: "backwards", ...timing });
}

/** @param {Element | DOMRect} place */
function centre(place) {
  const { left, top, width, height } = place instanceof Element ? place.getBoundingClientRect() : place;
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * Shows an element, already where it belongs, arriving from elsewhere.
 * @param {Element | null | undefined} element @param {Place} from @param {KeyframeAnimationOptions} [timing]
 */
export function arrive(element, from, timing) {
  if (!element || !from) return;
  const [start, end] = [centre(from), centre(element)];
  animate(element, [{ translate: `${start.x - end.x}px ${start.y - end.y}px`, offset: 0 }], timing);
}

/**
 * Sends a picture of something across the screen, above everything, and then removes it.
 * @param {import("./dom.js").Child} picture @param {Place} from @param {Place} to @param {KeyframeAnimationOptions} [timing]
 */
export function travel(picture, from, to, timing) {
  if (!from || !to) return;
  const ghost = Object.assign(document.createElement("div"), { className: "traveller", ariaHidden: "true" });
  patch(ghost, picture);
  const stops = [centre(from), centre(to)].map(({ x, y }) => ({ translate: `${x}px ${y}px` }));
  const journey = animate(document.body.appendChild(ghost), stops, timing);
  if (journey) journey.onfinish = journey.oncancel = () => ghost.remove();
  else ghost.remove();
}
