/** Knocks: a device asks to be somebody who is here already, and a host answers. */

import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { choose } from "../../ui/prompts.js";
import { complain } from "../../ui/toasts.js";
import { identify } from "./arrival.js";

/**
 * @typedef {object} Knock
 * @property {string} id
 * @property {string} name Whom it asks to be.
 * @property {boolean} phone They have a phone signed in already.
 * @property {boolean} host They have a host's or an admin's powers.
 * @property {string | null} [newcomer] The name of somebody else, who asks to take their place.
 */
/** @typedef {(knock: string, answer: {admit: boolean, sign_out?: boolean}) => Promise<unknown>} Answer */

/** The knocks that this page has taken back, so that their end is not told as a host's no. @type {Set<string>} */
export const withdrawn = new Set();

/**
 * Sends a knock over a room's or a night's socket. Rejects with a `Refusal`.
 * @param {import("../../lib/connection.js").Connection} connection @param {{type: string, action: object}} message
 */
export async function knock(connection, message) {
  await identify();
  // The socket may have been opened before there was a cookie.
  connection.reconnect();
  return connection.send(message);
}

/** What the device that knocked sees. @param {string} id @param {string[]} sentences @param {Answer} answer */
export function waitingNotice(id, sentences, answer) {
  const withdraw = () => {
    withdrawn.add(id);
    answer(id, { admit: false }).catch(complain);
  };
  return h(
    ".panel.padded.lit.column",
    { key: "knocked" },
    h("p", { role: "status" }, sentences.join(" ")),
    h("button.btn.small", { onclick: withdraw }, t("Take the request back")),
  );
}

/** What a host sees: one at a time, since a pasted list may bring dozens. @param {Knock[]} knocks @param {Answer} answer */
export function knockBanner([first, ...others], answer) {
  if (!first) return null;
  const more = others.length > 0 && plural("{count} more to come.", "{count} more to come.", others.length);
  return h(
    ".banner",
    { key: first.id },
    h("p.grow", { role: "status" }, [question(first), more].filter(Boolean).join(" ")),
    h("button.btn.small", { onclick: () => answer(first.id, { admit: false }).catch(complain) }, t("No")),
    h("button.btn.small", { onclick: () => letIn(first, answer).catch(complain) }, t("Let in")),
  );
}

/** @param {Knock} knock */
function question({ name, phone, host, newcomer }) {
  if (newcomer) return t("{name} asks to take over {sitter}’s seat.", { name: newcomer, sitter: name });
  if (!phone) return t("Is that {name} on their phone?", { name });
  return host
    ? t("Is that {name}, who is in charge here, on another phone?", { name })
    : t("Is that {name} on another phone?", { name });
}

/** @param {Knock} knock @param {Answer} answer */
async function letIn({ id, name, phone, newcomer }, answer) {
  const choices = [
    { value: true, label: t("Sign the old phone out"), detail: t("It is lost, broken or replaced"), tone: "main" },
    { value: false, label: t("Keep both"), detail: t("A second phone, a tablet or a laptop") },
  ];
  const title = t("What about {name}’s old phone?", { name });
  const sign_out = phone && !newcomer ? await choose({ title, choices }) : true;
  if (sign_out !== null) await answer(id, { admit: true, sign_out });
}
