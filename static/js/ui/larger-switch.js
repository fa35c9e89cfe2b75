/** The two ways to choose "Larger": on joining, and in a menu. */

import { t } from "../lib/i18n.js";
import { larger } from "../lib/larger.js";
import { switchField } from "./forms.js";

export function largerSwitch() {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => larger.set(target.checked);
  const help = t("Bigger words and pieces, on this device.");
  return switchField(t("Larger"), { help, checked: larger.get(), onchange });
}

/** @returns {import("./dialogs.js").Entry} */
export function largerEntry() {
  return { icon: "larger", label: t("Larger"), on: larger.get(), stay: true, run: () => larger.set(!larger.get()) };
}
