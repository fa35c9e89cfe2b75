import { post, reason } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { share } from "../lib/share.js";
import { openSheet } from "../lib/sheets.js";

const FRESH_FOR_MS = 3_600_000;
const RETRY_AFTER_MS = 10_000;

/** The room's code, link and QR code. Asking for them keeps the code alive. */
export class Invitation {
  /** @type {import("types/api").Invite | null} */
  #invite = null;
  #fault = "";
  #askAfter = 0;
  #page;

  /** @param {import("./page.js").RoomPage} page */
  constructor(page) {
    this.#page = page;
  }

  async #fetch() {
    this.#askAfter = Date.now() + FRESH_FOR_MS;
    try {
      this.#invite = await post(`/api/rooms/${this.#page.id}/invite`);
    } catch (error) {
      this.#fault = reason(error);
      this.#askAfter = Date.now() + RETRY_AFTER_MS;
    }
    this.#page.redraw();
  }

  ticket() {
    if (Date.now() >= this.#askAfter) this.#fetch();
    const invite = this.#invite;
    const onclick = () => invite && share({ title: `Come and play ${this.#page.game.title}`, url: invite.link });
    return h(
      "section.ticket.paper",
      { "aria-label": "Invitation" },
      h(
        ".grow",
        null,
        h("small", null, invite || !this.#fault ? "Room code" : this.#fault),
        h("p.room-code", null, invite?.code ?? "····"),
        h("button.btn.small", { onclick, disabled: !invite }, icon("share"), "Share invite link"),
      ),
      invite ? h("img.qr", { src: invite.qr, alt: "QR code of the invite link" }) : h(".qr"),
    );
  }

  open() {
    openSheet({
      title: "Invite",
      draw: () => [this.ticket(), this.#invite && h("p.copyable", null, this.#invite.link)],
    });
  }
}
