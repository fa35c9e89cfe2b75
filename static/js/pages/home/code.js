import { get } from "../../lib/api.js";
import { find, h, patch } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { complain, toast } from "../../ui/toasts.js";

const LETTERS = 4;

/** Typing a code: one real field, drawn as four tiles. @param {HTMLFormElement} form */
export function setUpCode(form) {
  const input = /** @type {HTMLInputElement} */ (find("input", form));
  const code = () =>
    input.value
      .toUpperCase()
      .replace(/[^A-Z]/g, "")
      .slice(0, LETTERS);

  function draw() {
    const typed = code();
    const next = Math.min(typed.length, LETTERS - 1);
    const tiles = Array.from({ length: LETTERS }, (_, at) => h("span", { class: { next: at === next } }, typed[at]));
    patch(find(".code-tiles", form), tiles);
  }

  input.addEventListener("input", (event) => {
    // Changing the text while a phone's keyboard is composing it would double the letters.
    if (!(/** @type {InputEvent} */ (event).isComposing)) input.value = code();
    draw();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (code().length === LETTERS) {
      get(`/api/codes/${code()}`).then(({ path }) => location.assign(path), complain);
    } else {
      toast(t("A room code has four letters."), "bad");
      input.focus();
    }
  });
  find("button", form).removeAttribute("disabled");
  draw();
}
