/** What kind of device this is, and whether it gets notices. */

import { recall } from "./storage.js";

/** Where the browser remembers that notices are on. */
export const NOTICES = "notices";
/** The event by which a table says that it has begun, or ceased, to wait for this device. */
export const TURN_CHANGED = "turnchanged";

/** Only an iPhone or an iPad defines it, and it is true in the app on its Home Screen. */
const { standalone } = /** @type {Navigator & {standalone?: boolean}} */ (navigator);

export const isInstalled = () => standalone === true || matchMedia("(display-mode: standalone)").matches;

/** Safari on a Mac defines `standalone` too, and has no touch screen. */
export const isIphoneTab = () => standalone === false && navigator.maxTouchPoints > 0;

export const getsNotices = () => recall(NOTICES, "") !== "" && globalThis.Notification?.permission === "granted";
