import { get } from "../../lib/api.js";
import { complain } from "../../ui/toasts.js";

/** @import {TableInfo} from "types/night" */

/** The tables of earlier sittings, which are fetched only while they are in view. */
export class EarlierSittings {
  /** By the sitting's number. @type {Map<number, TableInfo[]>} */
  #tables = new Map();
  /** @type {Set<number>} */
  #open = new Set();
  #requests = Promise.resolve();
  #api;
  #redraw;

  /** @param {string} api The night's. @param {() => void} redraw */
  constructor(api, redraw) {
    this.#api = api;
    this.#redraw = redraw;
  }

  /** @param {number} sitting */
  tables(sitting) {
    return this.#open.has(sitting) ? this.#tables.get(sitting) : undefined;
  }

  /** @param {number} sitting @param {boolean} open */
  toggle(sitting, open) {
    this.#open[open ? "add" : "delete"](sitting);
    if (open) this.#fetch(sitting);
  }

  /** Resolves once they are up to date. */
  refresh() {
    for (const sitting of this.#open) this.#fetch(sitting);
    return this.#requests;
  }

  /** One at a time, so that an old answer cannot replace a newer. @param {number} sitting */
  #fetch(sitting) {
    this.#requests = this.#requests
      .then(async () => {
        this.#tables.set(sitting, await get(`${this.#api}/sittings/${sitting}`));
        this.#redraw();
      })
      .catch(complain);
  }
}
