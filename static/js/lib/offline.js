const STATIC = new URL("../../", import.meta.url).pathname;

/** Has this page, and the files that it has loaded, kept for opening with no signal. It needs HTTPS. */
export async function keepForOffline() {
  const registered = await navigator.serviceWorker?.register("/service-worker.js").catch(() => null);
  if (!registered) return;
  const { active } = await navigator.serviceWorker.ready;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
  const files = [`${STATIC}art/icons.svg`, ...loaded.filter((path) => path.startsWith(STATIC))];
  active?.postMessage({ version: STATIC, paths: [location.pathname, ...new Set(files)] });
}
