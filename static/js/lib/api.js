/** The JSON routes. The identity cookie goes along by itself. */

import { inPageLanguage, t } from "./i18n.js";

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

/** Rejects unless the server said yes. @param {string} path @param {RequestInit} [init] */
async function request(path, init) {
  const signal = AbortSignal.timeout?.(PATIENCE_MS);
  const response = await fetch(inPageLanguage(path), { ...init, signal }).catch(() => {
    throw new Refusal({
      code: "offline",
      message: t("The server cannot be reached. Check your signal and try again."),
    });
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  throw answer?.message ? new Refusal(answer) : notAnswering();
}

function notAnswering() {
  return new Refusal({ code: "unavailable", message: t("The server is not answering. Try again in a moment.") });
}

/** @param {string} path @param {RequestInit} [init] @returns {Promise<any>} */
async function call(path, init) {
  const response = await request(path, init);
  return response.status === 204 ? null : response.json().catch(() => Promise.reject(notAnswering()));
}

/** A download, under the name that the server gives it. @param {string} path */
export async function getFile(path) {
  const response = await request(path);
  const contents = await response.blob().catch(() => Promise.reject(notAnswering()));
  const name = response.headers.get("Content-Disposition")?.match(/filename="([^"]+)"/)?.[1];
  return new File([contents], name ?? path.slice(path.lastIndexOf("/") + 1), { type: contents.type.split(";")[0] });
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

/** @param {string} path @param {Blob} file */
export function postFile(path, file) {
  return call(path, { method: "POST", body: file });
}

/** The sentence of a refusal. Anything else is a bug, and is thrown on. @param {unknown} error */
export function reason(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
