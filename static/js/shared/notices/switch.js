/** "Tell me when it is my turn": switching notices on and off, or saying what would make them work. */

import { getsNotices, isIphoneTab } from "../../lib/device.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { openDialog, redrawDialogs } from "../../ui/dialogs.js";
import { complain, toast } from "../../ui/toasts.js";

let switching = false;

/** A line for a menu. @param {() => void} [changed] @returns {import("../../ui/dialogs.js").Entry} */
export function noticesEntry(changed = redrawDialogs) {
  return {
    label: t("Tell me when it is my turn"),
    detail: t("At all your tables"),
    on: getsNotices(),
    icon: "bell",
    stay: true,
    run: async () => {
      if (switching) return;
      switching = true;
      try {
        await (getsNotices() ? switchOff() : switchOn());
      } catch (error) {
        complain(error);
      } finally {
        switching = false;
      }
      changed();
    },
  };
}

async function switchOn() {
  // Safari asks only straight after a tap, so nothing is loaded first.
  const permission = obstacle() ? null : await Notification.requestPermission();
  if (permission === "granted") {
    await (await import("./subscription.js")).subscribe();
    import("./upkeep.js");
    toast(t("This device will be told when a table waits for you."));
  } else {
    const content = obstacle();
    if (content) openDialog({ title: t("Notices cannot reach you here"), draw: () => content });
  }
}

async function switchOff() {
  await (await import("./subscription.js")).unsubscribe();
}

/** What is in the way, and what would mend it. */
function obstacle() {
  const say = (/** @type {string[]} */ ...sentences) => sentences.map((sentence) => h("p", null, sentence));
  if (!isSecureContext) {
    return say(
      t("Notices need an address that starts with https, and this one does not."),
      t("Whoever runs the server gets one by starting it with “cantina serve --share”."),
    );
  }
  if (isIphoneTab()) {
    return [
      say(t("An iPhone or iPad shows notices only from an app on its Home Screen.")),
      h(
        "ol.how-to",
        null,
        h("li", null, h("a", { href: "/me" }, t("Copy your key."))),
        h("li", null, t("In Safari, tap Share, and then Add to Home Screen.")),
        h("li", null, t("Open Cantina there, tap “Your phones”, and paste the key.")),
        h("li", null, t("Switch notices on there.")),
      ),
    ];
  }
  if (!(navigator.serviceWorker && globalThis.PushManager && globalThis.Notification)) {
    return say(t("This browser has no notices. Use an up-to-date one, outside a private window or a chat app."));
  }
  if (Notification.permission === "denied") {
    return say(t("Notices from this site are blocked. Allow them in the browser’s or the phone’s settings."));
  }
  return null;
}
