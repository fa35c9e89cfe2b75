/** A person's one link, their devices, and the way in for a device that holds their key. */

import { get, post, reason } from "../../lib/api.js";
import { isInstalled } from "../../lib/device.js";
import { h, patch } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { arriveByLink } from "../../shared/access/links.js";
import { noticesEntry } from "../../shared/notices/switch.js";
import { menuList } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { deviceList } from "./devices.js";
import { keyForm, useKey } from "./key.js";
import { ownLink } from "./link.js";

/** @import {Address} from "types/api" */
/** @import {Me, OwnLink} from "types/me" */

export class MePage {
  /** @type {Me | null} */
  me = null;
  /** @type {OwnLink | null} */
  link = null;
  /** @type {Address["reach"] | undefined} */
  reach;
  /** It has just been given a person's key. */
  arrived = false;
  cameByLink = false;
  problem = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  async open() {
    this.cameByLink ||= location.hash !== "";
    let problem = "";
    await arriveByLink((key) => useKey(this, key)).catch((error) => {
      problem = reason(error);
    });
    await this.reload(problem);
  }

  async reload(problem = "") {
    try {
      /** @type {[Me, Address]} */
      const [me, { reach }] = await Promise.all([get("/api/me"), get("/api/address")]);
      this.link = me.has_places && !this.arrived ? await post("/api/me/link", { installed: isInstalled() }) : null;
      Object.assign(this, { me, reach, problem });
    } catch (error) {
      this.problem = reason(error);
    }
    this.redraw();
  }

  redraw() {
    const { me, link, problem } = this;
    patch(
      this.root,
      problem && h("p.panel.padded.lit", { key: "problem", role: "alert" }, problem),
      !me && h("button.btn", { key: "again", onclick: () => this.open() }, t("Try again")),
      this.arrived && welcome(),
      link && ownLink(this, link),
      me && me.devices.length > 1 && deviceList(this, me.devices),
      me?.has_places && h(".panel", { key: "notices" }, menuList([noticesEntry(() => this.redraw())])),
      me && !this.arrived && keyForm(this, !me.has_places),
    );
  }
}

function welcome() {
  return h(
    "section.paper.padded.column",
    { key: "welcome" },
    h("h2", { role: "status" }, t("Your tables, clubs and nights are on this device now.")),
    h("a.btn.main", { href: "/" }, t("Go to your tables"), icon("arrow")),
  );
}
