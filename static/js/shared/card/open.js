/** The way in to the picture for the group chat, whose code loads only when it is asked for. */

import { t } from "../../lib/i18n.js";
import { complain, toast } from "../../ui/toasts.js";

/** @import {Card} from "./paint.js" */
/** @typedef {{card: (amounts: boolean) => Card, art: Element | null, hasAmounts: boolean, link?: string}} Evening */

let opening = false;

/** @param {boolean} online A browser never retries a script that failed to load. @param {() => Promise<Evening>} gather */
export async function openCard(online, gather) {
  if (!online) return toast(t("This needs a signal."));
  if (opening) return;
  opening = true;
  try {
    const [{ showCard }, evening] = await Promise.all([import("./dialog.js"), gather()]);
    await showCard(evening);
  } catch (error) {
    complain(error);
  } finally {
    opening = false;
  }
}
