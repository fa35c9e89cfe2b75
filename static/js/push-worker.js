/** The service worker's part for push notices: showing one, and opening its table at a tap. */

/** @typedef {{id: number, title: string, body: string, lang: string, url: string, badge: number}} Notice */

// A block, since the service worker that imports this shares its top-level names.
{
  const scope = /** @type {any} */ (self);

  /** @param {string} type @param {(event: any) => Promise<unknown>} handle */
  const on = (type, handle) => addEventListener(type, (/** @type {any} */ event) => event.waitUntil(handle(event)));

  on("push", async ({ data }) => {
    /** @type {Notice} */
    const { id, title, body, lang, url, badge } = data.json();
    /** @type {Notification[]} */
    const earlier = await scope.registration.getNotifications({ tag: url });
    // After a crash the server may send one again. It must be shown, or browsers end the subscription, but not sound.
    const renotify = !earlier.some((shown) => shown.data?.id === id);
    const icon = "/static/notice/art/app-192.png";
    await scope.registration.showNotification(title, { body, lang, icon, tag: url, renotify, data: { id, url } });
    await navigator.setAppBadge?.(badge).catch(() => {});
  });

  on("notificationclick", async ({ notification }) => {
    notification.close();
    const { url } = notification.data;
    /** @type {{url: string, focus: () => Promise<unknown>}[]} */
    const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
    const open = tabs.find((tab) => new URL(tab.url).pathname === url);
    await (open ? open.focus() : scope.clients.openWindow(url));
  });

  on("pushsubscriptionchange", async ({ oldSubscription, newSubscription }) => {
    const renewed = newSubscription ?? (await scope.registration.pushManager.subscribe(oldSubscription.options));
    const headers = { "Content-Type": "application/json" };
    await fetch("/api/push/subscriptions", { method: "POST", headers, body: JSON.stringify(renewed) });
  });
}
