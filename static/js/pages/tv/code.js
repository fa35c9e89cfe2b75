/** The page at /tv. A code is typed with a remote's arrows, a pointer or a keyboard, and its last letter sends it. */

import { get, reason } from "../../lib/api.js";
import { find } from "../../lib/dom.js";

const tiles = [...find(".typed").children];
const keys = [...find(".keys").querySelectorAll("button")];
const message = find("[role=status]");
/** It is above the keys, on a server with several languages. @type {HTMLElement | null} */
const language = document.querySelector(".language-button");
const across = keys.filter((key) => key.offsetTop === keys[0].offsetTop).length;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };

let code = "";

/** @param {string} letters */
function show(letters) {
  code = letters;
  for (const [at, tile] of tiles.entries()) tile.textContent = code[at] ?? "";
}

/** @param {string} key A letter, or `Backspace`. */
async function press(key) {
  if (code.length === tiles.length) return;
  show(key === "Backspace" ? code.slice(0, -1) : code + key.toUpperCase());
  if (code.length < tiles.length) return;
  try {
    const { path } = await get(`/api/codes/${code}`);
    location.assign(`${path}/tv`);
  } catch (error) {
    message.textContent = reason(error);
    message.className = "bad";
    show("");
  }
}

for (const key of keys) key.addEventListener("click", () => press(key.value));
// The remote's back button may bring this page back as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && show(""));
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (event.key in STEPS) {
    const at = keys.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
    const next = at + STEPS[event.key];
    (next < 0 && language ? language : keys[(next + keys.length) % keys.length]).focus();
  } else if (/^([a-zA-Z]|Backspace)$/.test(event.key)) {
    press(event.key);
  } else {
    return;
  }
  event.preventDefault();
});
