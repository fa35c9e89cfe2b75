/** Giving a name at the door of a room or a night. */

import { post } from "../lib/api.js";
import { newId } from "../lib/ids.js";
import { myName } from "../lib/storage.js";
import { field } from "../ui/forms.js";

/** One id until it succeeds, so that a retry comes in once. */
let attempt = newId();

/** @param {string} [help] */
export function nameField(help) {
  const name = { name: "name", value: myName.get(), required: true, autocomplete: "nickname", enterkeyhint: "go" };
  return field("Your name", { ...name, help });
}

/**
 * Rejects with a `Refusal`.
 * @param {string} path The route that takes the name. @param {string} name @param {{reconnect: () => void}} connection
 */
export async function comeIn(path, name, connection) {
  await post(path, { id: attempt, name });
  attempt = newId();
  myName.set(name);
  // The answer may have brought this device its first cookie.
  connection.reconnect();
}
