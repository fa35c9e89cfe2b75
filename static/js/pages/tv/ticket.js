import { h } from "../../lib/dom.js";
import { Invitation } from "../../shared/invitation.js";

/** The QR code and the four letters, which stay good for as long as the page goes on drawing them. */
export class Ticket {
  #invitation;

  /** @param {string} path The route that renews the code. @param {() => void} redraw */
  constructor(path, redraw) {
    this.#invitation = new Invitation({ api: path.replace(/\/invite$/, ""), label: "", game: "", redraw });
  }

  get #invite() {
    return this.#invitation.current;
  }

  /** VisibleEvent only on a phone. */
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
      h("a", { href: new URL(link).pathname }, "Back to the table"),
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
