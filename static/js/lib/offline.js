const STATIC = new URL("../../", import.meta.url).pathname;
/** The page that stands in for all others, and what it needs. */
const ALWAYS_KEPT = [
  "/offline",
  ...["js/pages/offline/main.js", "art/bunting.svg", "art/icons.svg"].map((at) => STATIC + at),
];

/** Has this page, and the files that it has loaded, kept for opening with no signal. It needs HTTPS. */
export async function keepForOffline() {
  const registered = await navigator.serviceWorker?.register("/service-worker.js").catch(() => null);
  if (!registered) return;
  const { active } = await navigator.serviceWorker.ready;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
  const files = [...ALWAYS_KEPT, ...loaded.filter((path) => path.startsWith(STATIC))];
  active?.postMessage({ version: STATIC, paths: [location.pathname, ...new Set(files)] });
}
