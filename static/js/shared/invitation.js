import { post, reason } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { share } from "../lib/share.js";
import { openDialog } from "../ui/dialogs.js";
import { icon } from "../ui/icons.js";
import { linkWarning } from "./reach.js";

const FRESH_FOR_MS = 3_600_000;
const TEMPORARY_FRESH_FOR_MS = 30_000;
const RETRY_AFTER_MS = 10_000;

/** A room's or a night's code, link and QR code. Asking for them keeps the code alive. */
export class Invitation {
  /** @type {import("types/api").Invite | null} */
  #invite = null;
  #fault = "";
  #askAfter = 0;
  /** A temporary address can be replaced while the page is open, and the Wi-Fi's stands in meanwhile. */
  #mayChange = false;
  #to;

  /** @param {{api: string, label: string, game: string, rules?: () => string[], redraw: () => void}} to `api` is such as `/api/rooms/ROOM`. */
  constructor(to) {
    this.#to = to;
  }

  /** Null until it has come, which redraws the page. */
  get current() {
    if (Date.now() >= this.#askAfter) this.#fetch();
    return this.#invite;
  }

  async #fetch() {
    this.#askAfter = Date.now() + FRESH_FOR_MS;
    try {
      this.#invite = await post(`${this.#to.api}/invite`);
      if (this.#invite?.reach === "temporary") this.#mayChange = true;
      if (this.#mayChange) this.#expireIn(TEMPORARY_FRESH_FOR_MS);
    } catch (error) {
      this.#fault = reason(error);
      this.#askAfter = Date.now() + RETRY_AFTER_MS;
    }
    this.#to.redraw();
  }

  /** @param {number} ms */
  #expireIn(ms) {
    setTimeout(() => {
      this.#askAfter = 0;
      this.#to.redraw();
    }, ms);
  }

  ticket() {
    const invite = this.current;
    const { game, rules } = this.#to;
    const title = t("Come and play {game}", { game });
    const onclick = () => invite && share({ title, text: rules && [title, ...rules()].join(" · "), url: invite.link });
    return h(
      "section.ticket.paper",
      { "aria-label": t("Invitation") },
      h(
        ".grow",
        null,
        h("small", null, invite || !this.#fault ? this.#to.label : this.#fault),
        h("p.room-code", null, invite?.code ?? "····"),
        h("button.btn.small", { onclick, disabled: !invite }, icon("share"), t("Share invite link")),
      ),
      invite ? h("img.qr", { src: invite.qr, alt: t("QR code of the invite link") }) : h(".qr"),
      linkWarning(invite?.reach),
    );
  }

  open() {
    openDialog({
      title: t("Invite"),
      draw: () => [this.ticket(), this.#invite && h("p.copyable", null, this.#invite.link)],
    });
  }
}
