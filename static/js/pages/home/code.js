import { get } from "../../lib/api.js";
import { find, h, patch } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { complain, toast } from "../../ui/toasts.js";

const LETTERS = 4;

/** Typing a code: one real field, drawn as four tiles. It joins on the fourth letter. @param {HTMLElement} section */
export function setUpCode(section) {
  const input = /** @type {HTMLInputElement} */ (find("input", section));
  /** Each wrong code counts against a limit, so only Enter tries one twice. */
  let tried = "";
  const code = () =>
    input.value
      .toUpperCase()
      .replace(/[^A-Z]/g, "")
      .slice(0, LETTERS);

  function follow() {
    const typed = code();
    const next = Math.min(typed.length, LETTERS - 1);
    const tiles = Array.from({ length: LETTERS }, (_, at) => h("span", { class: { next: at === next } }, typed[at]));
    patch(find(".code-tiles", section), tiles);
    if (typed.length === LETTERS && typed !== tried) join();
    tried = typed;
  }

  async function join() {
    try {
      location.assign((await get(`/api/codes/${code()}`)).path);
    } catch (error) {
      complain(error);
      // The next letter starts afresh.
      input.select();
    }
  }

  input.addEventListener("input", (event) => {
    // Changing the text while a phone's keyboard is composing it would double the letters.
    if (!(/** @type {InputEvent} */ (event).isComposing)) input.value = code();
    follow();
  });
  input.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    if (code().length === LETTERS) join();
    else toast(t("A room code has four letters."), "bad");
  });
  addEventListener("pagehide", () => {
    input.value = "";
    follow();
  });
  // It may have been typed before this script came.
  follow();
}
