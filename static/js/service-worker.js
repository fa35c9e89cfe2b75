/**
 * Answers from what lib/offline.js has kept when the server does not, and explains at any other address. It stores
 * nothing itself.
 */

/** @typedef {Event & {request: Request, clientId: string, respondWith: (response: Promise<Response>) => void}} FetchEvent */

/** A weak signal is as bad as none, so a kept page does not wait long for a fresh one. */
const PAGE_PATIENCE_MS = 4_000;
const FILE_PATIENCE_MS = 10_000;
const TRY_AGAIN = '<meta http-equiv="refresh" content="0">';

const worker = /** @type {any} */ (self);
worker.importScripts("/push-worker.js");
/** Pages whose next visit gets the kept copy, since their new version's files did not come. @type {Set<string>} */
const goingBack = new Set();

// The worker of release 0.1.0 drops every page kept under another version, so it must not linger.
addEventListener("install", () => worker.skipWaiting());

addEventListener("fetch", (event) => {
  const asked = /** @type {FetchEvent} */ (event);
  const { request } = asked;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (pathname.startsWith("/static/")) asked.respondWith(file(asked, pathname));
  else if (request.mode === "navigate" && !pathname.startsWith("/api/")) asked.respondWith(page(request, pathname));
});

/** @param {FetchEvent} asked @param {string} path @returns {Promise<Response>} */
async function file({ request, clientId }, path) {
  const kept = await caches.match(path, { ignoreVary: true });
  if (kept) return kept;
  if (!["script", "style"].includes(request.destination)) return fetch(request);
  const giveUp = () => goBackToKeptPage(clientId, path.split("/", 3).join("/"));
  const late = setTimeout(giveUp, FILE_PATIENCE_MS);
  const fresh = fetch(request).finally(() => clearTimeout(late));
  fresh.catch(giveUp);
  return fresh;
}

/** A page of a new version cannot work without its files, but its kept copy can. @param {string} id @param {string} version */
async function goBackToKeptPage(id, version) {
  const tab = await worker.clients.get(id);
  // An address with a fragment may hold a key, which must not be lost.
  if (!tab || tab.url.includes("#")) return;
  const { pathname } = new URL(tab.url);
  const kept = await (await caches.match(pathname, { ignoreVary: true }))?.text();
  if (!kept || kept.includes(version) || goingBack.has(pathname)) return;
  goingBack.add(pathname);
  await tab.navigate(tab.url);
}

/** @param {Request} request @param {string} path @returns {Promise<Response>} */
async function page(request, path) {
  const kept = await caches.match(path, { ignoreVary: true });
  if (goingBack.delete(path) && kept) return kept;
  const fresh = fetch(request);
  if (!kept) return (/^\/r\/[^/]+$/.test(path) && (await afterPreloads(fresh))) || orOfflinePage(fresh);
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE_MS, kept));
  return Promise.race([fresh.then((response) => (response.status < 500 ? response : kept)).catch(() => kept), late]);
}

/**
 * A new connection takes three round trips, in which the browser can ready a table's files from its cache.
 * @param {Promise<Response>} fresh
 */
async function afterPreloads(fresh) {
  const [preloads, tabs] = await Promise.all([
    caches.match("/preloads", { ignoreVary: true }),
    worker.clients.matchAll(),
  ]);
  // With a page open there is a connection already, and that page would be blanked for nothing.
  if (!preloads || tabs.length) return null;
  const body = new ReadableStream({
    async start(stream) {
      stream.enqueue(new Uint8Array(await preloads.arrayBuffer()));
      const response = await orOfflinePage(fresh);
      // Only the browser can follow a proxy's redirect, which it does at the second try.
      const page = response.type === "opaqueredirect" ? new Response(TRY_AGAIN) : response;
      stream.enqueue(new Uint8Array(await page.arrayBuffer()));
      stream.close();
    },
  });
  const headers = new Headers(preloads.headers);
  for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
  return new Response(body, { headers });
}

/** @param {Promise<Response>} fresh */
async function orOfflinePage(fresh) {
  const response = await fresh.catch(() => null);
  if (response && !isProxysExcuse(response)) return response;
  return (await caches.match("/offline", { ignoreVary: true })) ?? fresh;
}

/** What a proxy answers when the server behind it is gone. The server's own 503 is a page. @param {Response} response */
function isProxysExcuse({ status, headers }) {
  return status === 502 || status === 504 || (status === 503 && !headers.has("Content-Type"));
}
