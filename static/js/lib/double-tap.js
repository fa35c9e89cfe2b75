/**
 * A tap often changes the screen, and the second tap of a pair would then press whatever has taken the first one's
 * place. So for a moment after each tap, a control that appears or changes under the finger lets taps pass by. One that
 * stays as it was, such as a key of a keypad, can be tapped as fast as anyone likes.
 */

const MOMENT_MS = 500;
/** How far from the first tap the second may land. */
const REACH_PX = 14;
/** A control that shifts by less than this, as a card does when its neighbour is picked, has not appeared. */
const SHIFT_PX = 20;
// untranslated: a selector.
const CONTROLS = "a, button, input, label, select, summary";
/** The styles give it `pointer-events: none`. */
const MARK = "data-just-appeared";

export function guardDoubleTaps() {
  addEventListener("click", watchUnderFinger, true);
  addEventListener("keydown", guardEnter, true);
}

/** If the last key was Enter: when, and what each control then said. @type {{at: number, before: Map<Element, string>} | null} */
let entered = null;

/** The same for the keyboard, where the focus takes the finger's place. A key that is held presses once. @param {KeyboardEvent} key */
function guardEnter(key) {
  const control = key.target instanceof Element && key.key === "Enter" ? key.target.closest(CONTROLS) : null;
  const justAppeared =
    control && entered && Date.now() - entered.at < MOMENT_MS && entered.before.get(control) !== meaning(control);
  // untranslated: a selector.
  if (control?.matches("a, button, summary") && (key.repeat || justAppeared)) {
    key.preventDefault();
    key.stopPropagation();
  } else {
    const controls = control && [...frontLayer().querySelectorAll(CONTROLS)];
    entered = controls && { at: Date.now(), before: new Map(controls.map((each) => [each, meaning(each)])) };
  }
}

/** @param {MouseEvent} tap */
function watchUnderFinger(tap) {
  const byKeyboard = tap.detail === 0;
  if (byKeyboard || !(tap.target instanceof Element) || !tap.target.closest(`${CONTROLS}, dialog`)) return;
  if (tap.target.closest("dialog")?.querySelector(`[${MARK}]`) && !tap.target.closest(CONTROLS)) return;
  const firstLayer = frontLayer();
  const before = new Map(controlsNear(tap, REACH_PX + SHIFT_PX).map((control) => [control, meaning(control)]));
  /** @type {Set<Element>} */
  const marked = new Set();

  const observer = new MutationObserver(() => {
    for (const control of controlsNear(tap, REACH_PX))
      if (before.get(control) !== meaning(control)) marked.add(control);
    // A tap beside a dialog closes it.
    const layer = frontLayer();
    if (layer !== firstLayer && layer !== document.body) marked.add(layer);
    for (const element of marked) element.setAttribute(MARK, "");
  });
  const attributeFilter = ["open", "hidden", "class", "aria-disabled", "aria-label"];
  observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter });

  setTimeout(() => {
    observer.disconnect();
    for (const element of marked) element.removeAttribute(MARK);
  }, MOMENT_MS);
}

function frontLayer() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}

/** @param {MouseEvent} tap @param {number} reach */
function controlsNear({ clientX: x, clientY: y }, reach) {
  return [...frontLayer().querySelectorAll(CONTROLS)].filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;
  });
}

/** An element is often kept for the next screen's button, so what it says tells the two apart. @param {Element} control */
function meaning(control) {
  return [control.getAttribute("aria-label") ?? control.textContent, control.getAttribute("aria-disabled")].join();
}
