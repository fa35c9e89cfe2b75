import { post, reason } from "../lib/api.js";
import { h } from "../lib/dom.js";

const RENEW_EVERY_MS = 3_600_000;
const RETRY_AFTER_MS = 5_000;

/** The QR code and the four letters, which stay good for as long as the screen is on. */
export class Ticket {
  /** @type {import("types/api").Invite | null} */
  #invite = null;
  #path;
  #redraw;

  /** @param {string} path The route that renews the code. @param {() => void} redraw */
  constructor(path, redraw) {
    this.#path = path;
    this.#redraw = redraw;
    this.#renew();
  }

  async #renew() {
    try {
      this.#invite = await post(this.#path);
    } catch (error) {
      console.warn(reason(error));
      setTimeout(() => this.#renew(), RETRY_AFTER_MS);
      return;
    }
    setTimeout(() => this.#renew(), RENEW_EVERY_MS);
    this.#redraw();
  }

  /** Seen only on a phone. */
  directions() {
    if (!this.#invite) return null;
    const { link, code } = this.#invite;
    return h(
      "aside.tv-directions",
      { "aria-label": "How to show this on a TV" },
      h("p", null, "In the TV’s browser, open"),
      h("b", null, `${new URL(link).host}/tv`),
      h("p", null, "and type"),
      h("b", null, code),
      h("p", null, "Or cast this page, with your phone on its side. It shows nobody’s hand."),
    );
  }

  /** @param {{large?: boolean, to?: string}} [how] `to` ends the words "Scan to". */
  draw({ large = false, to = "join" } = {}) {
    if (!this.#invite) return null;
    const { link, code, qr } = this.#invite;
    const words = large ? `Scan to ${to}, or open ${new URL(link).host} and type` : `Scan to ${to}`;
    return h(
      "section.tv-ticket.paper",
      { class: { large }, "aria-label": "Invitation" },
      h("img", { src: qr, alt: "QR code of the invite link" }),
      h("p", null, h("small", null, words), h("b", null, code)),
    );
  }
}
