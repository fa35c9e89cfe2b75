/**
 * Answers from what lib/offline.js has kept when the server does not, and explains at any other address. It stores
 * nothing itself.
 */

/** @typedef {Event & {request: Request, respondWith: (response: Promise<Response>) => void}} FetchEvent */

/** A weak signal is as bad as none, so a kept page does not wait long for a fresh one. */
const PAGE_PATIENCE_MS = 4_000;

// The worker of release 0.1.0 drops every page kept under another version, so it must not linger.
addEventListener("install", () => /** @type {any} */ (self).skipWaiting());

addEventListener("fetch", (event) => {
  const asked = /** @type {FetchEvent} */ (event);
  const { request } = asked;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (pathname.startsWith("/static/"))
    asked.respondWith(caches.match(pathname, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  else if (request.mode === "navigate" && !pathname.startsWith("/api/")) asked.respondWith(page(request, pathname));
});

/** @param {Request} request @param {string} path @returns {Promise<Response>} */
async function page(request, path) {
  const fresh = fetch(request);
  const kept = await caches.match(path, { ignoreVary: true });
  if (!kept) return orOfflinePage(fresh);
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE_MS, kept));
  return Promise.race([fresh.then((response) => (response.status < 500 ? response : kept)).catch(() => kept), late]);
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
