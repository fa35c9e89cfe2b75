/**
 * Keeps pages for opening with no signal. Each version of the static files has a cache, which also holds the pages that
 * were kept under it. A page goes in last, after all its files, and only then is its earlier copy dropped. So whatever
 * the service worker finds is whole.
 */

const VERSION = new URL("../../", import.meta.url).pathname;
/** The page that stands in for all others. */
const OFFLINE_PAGE = "/offline";
/** Pictures that a page may come to show without having loaded them yet. */
const ART = ["art/bunting.svg", "art/icons.svg"].map((path) => VERSION + path);
const MOST_VERSIONS = 5;

/**
 * Keeps a page, and the files that this one has loaded, for the service worker. It needs HTTPS.
 * @param {string} [address] It is kept without its query.
 */
export async function keepForOffline(address = location.pathname) {
  if (!(await navigator.serviceWorker?.register("/service-worker.js").catch(() => null))) return;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
  const files = [...ART, ...loaded.filter((path) => path.startsWith(VERSION))];
  try {
    if ((await keep(OFFLINE_PAGE, files)) && (await keep(address, files))) await dropUnusedVersions();
  } catch (error) {
    // With no signal, or no space, what was kept before stays as it is.
    console.warn(error);
  }
}

/** @param {string} address @param {string[]} files */
async function keep(address, files) {
  const [path] = address.split("?");
  const page = await fetch(address);
  const html = await page.clone().text();
  // After an upgrade the server sends a page that needs other files than this one has loaded.
  if (!page.ok || !html.includes(VERSION)) return false;
  const named = html.match(/\/static\/[^"#]+/g) ?? [];
  const cache = await caches.open(VERSION);
  const kept = new Set(await pathsIn(VERSION));
  await cache.addAll([...new Set([...files, ...named])].filter((file) => !kept.has(file)));
  await cache.put(path, page);
  for (const version of await caches.keys()) {
    if (version !== VERSION) await (await caches.open(version)).delete(path, { ignoreVary: true });
  }
  return true;
}

async function dropUnusedVersions() {
  const others = (await caches.keys()).filter((version) => version !== VERSION).reverse();
  for (const [age, version] of others.entries()) {
    const holdsPages = (await pathsIn(version)).some((path) => !path.startsWith("/static/"));
    if (!holdsPages || age + 1 >= MOST_VERSIONS) await caches.delete(version);
  }
}

/** @param {string} version */
async function pathsIn(version) {
  return (await (await caches.open(version)).keys()).map(({ url }) => new URL(url).pathname);
}
