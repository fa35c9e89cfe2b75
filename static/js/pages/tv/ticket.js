import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/i18n.js";
import { Invitation } from "../../shared/invitation.js";
import { linkWarning } from "../../shared/reach.js";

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

  /** Seen only on a phone. */
  directions() {
    if (!this.#invite) return null;
    const { link, code } = this.#invite;
    const address = `${new URL(link).host}/tv`;
    return h(
      "aside.tv-directions",
      { "aria-label": t("How to show this on a TV") },
      h(
        "p",
        null,
        rich("In the TV’s browser, open {address} and type {code}", {
          address: h("b", null, address),
          code: h("b", null, code),
        }),
      ),
      h("p", null, t("Or cast this page, with your phone on its side. It shows nobody’s hand.")),
      h("a", { href: new URL(link).pathname }, t("Back to the table")),
    );
  }

  /** @param {{large?: boolean, to?: "join" | "watch" | "check_in"}} [how] `to` is what scanning it does. */
  draw({ large = false, to = "join" } = {}) {
    if (!this.#invite) return null;
    const { link, code, qr, reach } = this.#invite;
    const address = new URL(link).host;
    const [short, long] = {
      join: [t("Scan to join"), t("Scan to join, or open {address} and type", { address })],
      watch: [t("Scan to watch"), t("Scan to watch, or open {address} and type", { address })],
      check_in: [t("Scan to check in"), t("Scan to check in, or open {address} and type", { address })],
    }[to];
    return h(
      "section.tv-ticket.paper",
      { class: { large }, "aria-label": t("Invitation") },
      h("img", { src: qr, alt: t("QR code of the invite link") }),
      h("p", null, h("small", null, large ? long : short), h("b", null, code)),
      large && linkWarning(reach),
    );
  }
}
