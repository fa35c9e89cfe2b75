import { h, patch } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { myName } from "../../lib/storage.js";
import { avatar } from "../../ui/avatar.js";
import { askText } from "../../ui/prompts.js";

/** @param {HTMLElement} place */
export function showGreeting(place) {
  const name = myName.get();
  const hour = new Date().getHours();
  const byDay = hour < 12 ? t("Morning, {name}", { name }) : t("Afternoon, {name}", { name });
  const save = (/** @type {string} */ text) => {
    myName.set(text);
    showGreeting(place);
  };
  const onclick = () =>
    askText({
      title: t("Your name"),
      label: t("Name"),
      value: name,
      help: t("For the next table you join."),
      yes: t("Save"),
      save,
    });
  const greeting = h("small.cut", null, hour < 5 || hour >= 17 ? t("Evening, {name}", { name }) : byDay);
  patch(place, name && h("button.row", { onclick }, greeting, avatar({ name, colour: 0 })));
}
