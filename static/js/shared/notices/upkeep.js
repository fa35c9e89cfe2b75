/** Loaded on a device that gets notices. It keeps the icon's badge true, and clears the notices about the page in view. */

import { get } from "../../lib/api.js";
import { getsNotices, TURN_CHANGED } from "../../lib/device.js";
import { renewIfDue } from "./subscription.js";

/** None of this is worth a complaint, and the next page tries again. */
const ignore = () => {};

async function updateBadge() {
  if (navigator.setAppBadge) await navigator.setAppBadge((await get("/api/push/badge")).waiting);
}

async function clearNotices() {
  const worker = await navigator.serviceWorker.getRegistration();
  for (const notice of (await worker?.getNotifications({ tag: location.pathname })) ?? []) notice.close();
}

function refresh() {
  if (!getsNotices()) return;
  updateBadge().catch(ignore);
  if (!document.hidden) clearNotices().catch(ignore);
}

document.addEventListener("visibilitychange", refresh);
addEventListener(TURN_CHANGED, refresh);
refresh();
renewIfDue().catch(ignore);
