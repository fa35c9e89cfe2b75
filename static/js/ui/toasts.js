import { reason } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { announce } from "./announce.js";

const MOST_SHOWN = 3;
const LEAST_MS = 2_500;
const MS_PER_LETTER = 55;

const tray = find(".toasts");

/**
 * Shows a sentence for long enough to read it. A hint takes the place of the one before.
 * @param {string} sentence @param {"plain" | "bad" | "hint"} [tone]
 */
export function toast(sentence, tone = "plain") {
  if (tone === "hint") clearHint();
  for (const shown of [...tray.children]) if (shown.textContent === sentence) shown.remove();
  if (tray.children.length >= MOST_SHOWN) tray.firstElementChild?.remove();
  const note = document.createElement("p");
  note.className = `toast ${tone}`;
  note.textContent = sentence;
  tray.append(note);
  raiseTray();
  announce(sentence);
  setTimeout(() => note.remove(), LEAST_MS + sentence.length * MS_PER_LETTER);
}

export function clearHint() {
  tray.querySelector(".hint")?.remove();
}

export function clearToasts() {
  tray.replaceChildren();
}

/** Above any dialog that has opened since the last toast. */
function raiseTray() {
  if (tray.togglePopover) {
    // optional: tested just above.
    for (const shown of [false, true]) tray.togglePopover(shown);
  } else {
    // iOS 16 has no popovers, and draws nothing over a dialog but what is inside it.
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    (dialog ?? document.body).append(tray);
    dialog?.addEventListener("close", raiseTray);
  }
}

/** For a `catch`: shows why the server said no. @param {unknown} error */
export function complain(error) {
  toast(reason(error), "bad");
}
