/**
 * Dragging a piece with a mouse, pen or finger. A picture follows the pointer and the window does the listening, so
 * the page may be redrawn meanwhile. Give the piece `touch-action: none`; or, in a list that scrolls, `pan-y`, and
 * then a finger lifts it by holding it or by starting sideways.
 */

import { patch } from "./dom.js";

/** @typedef {{x: number, y: number, under: Element | null}} Spot Where the pointer is, and what lies there. */
/**
 * @typedef {object} Drag
 * @property {import("./dom.js").Child} picture
 * @property {Element | null} [scroller] Scrolls while the pointer is near its top or bottom.
 * @property {() => void} [onstart] The press has become a drag, and will not be a click.
 * @property {(spot: Spot) => void} [onmove]
 * @property {(spot: Spot | null) => void} onend After `onstart`, always. Null when the drag was called off.
 */

const SLACK_PX = 8;
const HOLD_MS = 280;
const EDGE_PX = 22;
const SCROLL_PX = 5;

let dragging = false;

// Safari lets only a listener that was there before the touch stop it from scrolling.
addEventListener("touchmove", (event) => dragging && event.cancelable && event.preventDefault(), { passive: false });

/** Call it from `onpointerdown`. A press that goes nowhere stays a click. @param {PointerEvent} press @param {Drag} how */
export function drag(press, { picture, scroller, onstart, onmove, onend }) {
  if (!press.isPrimary || press.button !== 0 || dragging) return;
  const ghost = Object.assign(document.createElement("div"), { className: "traveller dragged", ariaHidden: "true" });
  const listening = new AbortController();
  const { signal } = listening;
  let { clientX: x, clientY: y } = press;
  let nextFrame = 0;
  const hold = press.pointerType === "touch" ? setTimeout(lift, HOLD_MS) : undefined;
  const pans = !!hold && getComputedStyle(/** @type {Element} */ (press.currentTarget)).touchAction !== "none";
  const spot = () => ({ x, y, under: document.elementFromPoint(x, y) });

  function lift() {
    if (ghost.isConnected) return;
    patch(document.body.appendChild(ghost), picture);
    ghost.style.translate = `${x}px ${y}px`;
    nextFrame = requestAnimationFrame(scroll);
  }

  function follow() {
    if (!dragging) {
      dragging = true;
      lift();
      onstart?.();
    }
    ghost.style.translate = `${x}px ${y}px`;
    onmove?.(spot());
  }

  function scroll() {
    nextFrame = requestAnimationFrame(scroll);
    if (!scroller || !dragging) return;
    const { top, bottom, left, right } = scroller.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom + EDGE_PX) return;
    const before = scroller.scrollTop;
    scroller.scrollTop += y < top + EDGE_PX ? -SCROLL_PX : y > bottom - EDGE_PX ? SCROLL_PX : 0;
    if (scroller.scrollTop !== before) follow();
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== press.pointerId) return;
    ({ clientX: x, clientY: y } = event);
    const [across, down] = [Math.abs(x - press.clientX), Math.abs(y - press.clientY)];
    const swiping = pans && !ghost.isConnected && down > across;
    if (dragging || (Math.hypot(across, down) > SLACK_PX && !swiping)) follow();
  }

  /** @param {boolean} dropped */
  function finish(dropped) {
    listening.abort();
    clearTimeout(hold);
    cancelAnimationFrame(nextFrame);
    ghost.remove();
    if (!dragging) return;
    dragging = false;
    swallowClick();
    onend(dropped ? spot() : null);
  }

  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", (event) => event.pointerId === press.pointerId && finish(true), { signal });
  addEventListener("pointercancel", (event) => event.pointerId === press.pointerId && finish(false), { signal });
  addEventListener("keydown", (event) => event.key === "Escape" && finish(false), { signal });
  addEventListener("blur", () => finish(false), { signal });
  addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}

/** A mouse that is let go over the piece where it began would also click it. */
function swallowClick() {
  const swallow = (/** @type {Event} */ event) => event.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}
