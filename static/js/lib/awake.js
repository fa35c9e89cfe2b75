/** Keeps the screen on while the page is in view. It needs HTTPS; elsewhere it does nothing. */

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

function renew() {
  lock?.then((held) => held?.release());
  lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}

document.addEventListener("visibilitychange", renew);

/** @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}
