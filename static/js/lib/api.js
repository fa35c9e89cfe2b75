/** The JSON routes. The identity cookie goes along by itself. */

import { t } from "./i18n.js";

const PATIENCE_MS = 20_000;

/** The server said no, or (with the code `offline`) could not be reached. The message is fit to show. */
export class Refusal extends Error {
  /** @param {{code: string, message: string} & Record<string, any>} answer */
  constructor(answer) {
    super(answer.message);
    this.code = answer.code;
    this.details = answer;
  }
}

/** @param {string} path @param {RequestInit} [init] @returns {Promise<any>} */
async function call(path, init) {
  const response = await fetch(path, { ...init, signal: AbortSignal.timeout?.(PATIENCE_MS) }).catch(() => {
    throw new Refusal({
      code: "offline",
      message: t("The server cannot be reached. Check your signal and try again."),
    });
  });
  if (response.status === 204) return null;
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer !== undefined) return answer;
  const broken = { code: "unavailable", message: t("The server is not answering. Try again in a moment.") };
  throw new Refusal(answer?.message ? answer : broken);
}

/** @param {string} path @param {Record<string, string | number>} [query] */
export function get(path, query) {
  const pairs = Object.entries(query ?? {}).map(([name, value]) => [name, String(value)]);
  return call(query ? `${path}?${new URLSearchParams(pairs)}` : path);
}

/** @param {string} path @param {object} [body] */
export function post(path, body = {}) {
  return call(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}

/** The sentence of a refusal. Anything else is a bug, and is thrown on. @param {unknown} error */
export function reason(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
