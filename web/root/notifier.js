// The service worker that shows notifications: the page's, and a server's pushes while Hex is closed.
// `web/page/notifications.js` registers it.

{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const site = new URL("./", location.href).href;

  /**
   * A target is the JSON of a `Go`. As the tag, it makes one notification of a push and of the page's own
   * word of the same move.
   * @param {{ title: string, body?: string, target: string }} notification
   */
  const show = ({ title, body, target }) =>
    worker.registration.showNotification(title, { body, tag: target, icon: `${site}icon-192.png` });

  /** @param {{ game: string, name: string, text: string }} message a `PushMessage` */
  const showPush = ({ game, name, text }) =>
    show({ title: name ? `${text} · ${name}` : text, target: JSON.stringify({ Room: [game, null] }) });

  /** @param {string} target */
  const open = async (target) => {
    const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const page = windows.find(({ url }) => url.replace(/(index\.html)?([?#].*)?$/, "") === site);
    if (page) {
      page.postMessage(target);
      return page.focus();
    }
    const room = JSON.parse(target).Room?.[0];
    return worker.clients.openWindow(room ? `${site}?${new URLSearchParams({ room })}` : site);
  };

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("message", (event) => event.waitUntil(show(event.data)));
  worker.addEventListener("push", (event) => event.waitUntil(showPush(event.data?.json())));
  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.tag));
  });
}
