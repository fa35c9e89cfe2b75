/** Small pieces that the club's screens share. */

import { find, h } from "../../lib/dom.js";
import { LOCALE, t } from "../../lib/i18n.js";
import { showMoney } from "../../lib/money.js";
import { icon } from "../../ui/icons.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Coinage} from "../../lib/money.js" */

/** @param {string} title @param {Child} [subtitle] @param {Child[]} buttons */
export function bar(title, subtitle, ...buttons) {
  return h(
    "header.bar",
    // Its buttons end with the menu, which has the languages.
    { class: { "offers-language": buttons.length > 0 } },
    h("a.icon-btn", { href: "/", "aria-label": t("Back") }, icon("back")),
    h(".grow", null, h("h1", null, title), subtitle && h("small", null, subtitle)),
    buttons,
  );
}

/** @param {string} title @param {Child} [aside] */
export function heading(title, aside) {
  return h(".head", null, h("h2", null, title), aside && h("small", null, aside));
}

/** A gain or a loss, with its sign and colour. @param {number} amount @param {Coinage} coinage */
export function signed(amount, coinage) {
  const text = showMoney(amount, coinage, { signed: true, bare: true });
  return h("b.signed", { class: { good: amount > 0, bad: amount < 0 } }, text);
}

/** @param {string} game */
export function picture(game) {
  const art = () => find(`[data-art="${game}"] .game-art`).cloneNode(true);
  return h("span.picture", { key: `art ${game}`, ref: (/** @type {Element} */ frame) => frame.append(art()) });
}

/** @param {string} night An ISO date. @param {Intl.DateTimeFormatOptions} [more] */
export function showNight(night, more) {
  const date = new Date(`${night}T12:00Z`);
  const year = date.getUTCFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(LOCALE, { day: "numeric", month: "short", year, timeZone: "UTC", ...more });
}
