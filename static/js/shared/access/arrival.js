/** A browser's first request as somebody: getting its cookie, and giving a name at the door of a room or a night. */

import { post } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { newId } from "../../lib/ids.js";
import { myName } from "../../lib/storage.js";
import { field } from "../../ui/forms.js";

/** One id until it succeeds, so that a retry comes in once. */
let attempt = newId();

/**
 * No page makes a cookie. Getting one in a request of its own means that a lost answer to the next loses no seat.
 * Rejects with a `Refusal`.
 */
export function identify() {
  return post("/api/me");
}

/** @param {string} [help] */
export function nameField(help) {
  const name = { name: "name", value: myName.get(), required: true, autocomplete: "nickname", enterkeyhint: "go" };
  return field(t("Your name"), { ...name, help });
}

/**
 * Rejects with a `Refusal`.
 * @param {string} path The route that takes the name. @param {string} name @param {{reconnect: () => void}} connection
 */
export async function comeIn(path, name, connection) {
  await identify();
  await post(path, { id: attempt, name });
  attempt = newId();
  myName.set(name);
  // The socket may have been opened before there was a cookie.
  connection.reconnect();
}
