/** Choosing a language. The server lists its languages on the page only when it has more than one. */

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { LANGUAGE, t } from "../lib/i18n.js";
import { openDialog } from "./dialogs.js";
import { icon } from "./icons.js";
import { complain } from "./toasts.js";

/** Each one's own name, by its tag. @type {[string, string][]} */
const LANGUAGES = Object.entries(JSON.parse(document.documentElement.dataset.languages ?? "{}"));

/** For a page whose bar has no room for the button that other pages have. */
export function languageEntry() {
  return LANGUAGES.length > 0 && { icon: "globe", label: t("Language"), run: openLanguages };
}

export function openLanguages() {
  const lines = LANGUAGES.map(([tag, name]) => {
    const chosen = tag === LANGUAGE;
    const props = { lang: tag, "aria-current": chosen, autofocus: chosen, onclick: () => choose(tag).catch(complain) };
    return h("li", null, h("button", props, h("span.grow", null, name), chosen && icon("check")));
  });
  openDialog({ title: t("Language"), draw: () => h("ul.menu", { onkeydown: followArrows }, lines) });
}

/** A television's remote has arrows and no Tab. @param {KeyboardEvent} event */
function followArrows(event) {
  const line = /** @type {Element} */ (event.target).closest("li");
  const next = { ArrowUp: line?.previousElementSibling, ArrowDown: line?.nextElementSibling }[event.key];
  next?.querySelector("button")?.focus();
  if (next) event.preventDefault();
}

/** @param {string} language */
async function choose(language) {
  await post("/api/language", { language });
  // A language in the address would outrank the choice.
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  location.reload();
}
