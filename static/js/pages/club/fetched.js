import { reason } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/**
 * Something that is asked for over HTTP, and again whenever the club has changed. The old value shows meanwhile.
 * @template T
 */
export class Fetched {
  /** @type {T | null} */
  #value = null;
  #fault = "";
  /** @type {unknown} */
  #version;
  #page;

  /** @param {import("./page.js").ClubPage} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * @param {unknown} version It is loaded again when this differs from the last.
   * @param {() => Promise<T>} load @param {(value: T) => import("../../lib/dom.js").Child} show
   */
  draw(version, load, show) {
    if (!this.#page.online) {
      // What failed for want of a signal is asked for again when it returns.
      if (this.#fault) this.#version = undefined;
      return this.#value === null ? h("small.centred", null, t("This needs a signal.")) : show(this.#value);
    }
    if (version !== this.#version) this.#load(version, load);
    const retry = h("button.btn.small", { onclick: () => this.#load(version, load) }, t("Try again"));
    return [
      this.#value === null ? !this.#fault && h("small.centred", { role: "status" }, t("Loading…")) : show(this.#value),
      this.#fault && h(".row", null, h("p.grow.bad", { role: "alert" }, this.#fault), retry),
    ];
  }

  /** @param {unknown} version @param {() => Promise<T>} load */
  async #load(version, load) {
    this.#version = version;
    try {
      const value = await load();
      if (version !== this.#version) return;
      this.#value = value;
      this.#fault = "";
    } catch (error) {
      if (version === this.#version) this.#fault = reason(error);
    }
    this.#page.redraw();
  }
}
