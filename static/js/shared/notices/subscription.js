/** This browser's subscription to push notices. Each function rejects with a `Refusal`. */

import { get, post, Refusal } from "../../lib/api.js";
import { NOTICES } from "../../lib/device.js";
import { LANGUAGE, t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";

/** The server is told again each day and in each new language, in case either side has lost the subscription. */
const stamp = () => `${LANGUAGE} ${new Date().toDateString()}`;

/** The browser must have given its permission. */
export async function subscribe() {
  /** @type {import("types/me").PushKey} */
  const { key } = await get("/api/push/key");
  const subscription = await subscriptionFor(key).catch(() => {
    const message = t("This browser could not reach its push service. Check its settings, or try another browser.");
    throw new Refusal({ code: "unavailable", message });
  });
  await post("/api/push/subscriptions", subscription.toJSON());
  remember(NOTICES, stamp());
}

export async function renewIfDue() {
  if (recall(NOTICES, "") !== stamp()) await subscribe();
}

export async function unsubscribe() {
  const subscription = await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  if (subscription) await post("/api/push/unsubscribe", { endpoint: subscription.endpoint });
  remember(NOTICES, null);
  await Promise.allSettled([subscription?.unsubscribe(), navigator.clearAppBadge?.()]);
}

/** @param {string} key */
async function subscriptionFor(key) {
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  return subscribe().catch(async (error) => {
    // A server with a new database has a new key, and a browser keeps one subscription.
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return subscribe();
  });
}
