/** Keeps the screen on while the page is in view. It needs HTTPS; elsewhere it does nothing. */

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let refused = false;

function renew() {
  lock?.then((held) => held?.release());
  refused = false;
  lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(noteRefusal) : null;
}

function noteRefusal() {
  refused = true;
  return null;
}

document.addEventListener("visibilitychange", renew);
// Safari grants a page its first lock only during a tap, and a game often starts on someone else's.
addEventListener("click", () => refused && renew());

/** @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}
