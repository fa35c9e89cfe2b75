/**
 * Lets the browser's Back close something, by putting a second entry for the same page in the history. The entry is
 * left there when the thing is closed in another way, since going back for it would call off any link just followed.
 */

/**
 * @param {() => boolean} closeOne Called on Back. It says whether there was anything to close.
 * @returns {() => void} Call it whenever something is open.
 */
export function catchBack(closeOne) {
  addEventListener("popstate", ({ state }) => {
    if (state !== "under") return;
    history.replaceState(null, "");
    if (!closeOne()) history.back();
  });
  return () => {
    if (history.state === "over") return;
    history.replaceState("under", "");
    history.pushState("over", "");
  };
}
