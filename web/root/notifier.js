// The service worker that shows notifications: the page's, and a server's pushes while Hex is closed.
// `web/page/notifications.js` registers it.

{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const site = new URL("./", location.href).href;

  /**
   * A target is the JSON of a `Go`. As the tag, it makes one notification of a push and of the page's own
   * word of the same move.
   * @param {{ title: string, body?: string, target: string, tag?: string }} notification
   */
  const show = ({ title, body, target, tag = target }) =>
    worker.registration.showNotification(title, { body, tag, data: target, icon: `${site}icon-192.png` });

  /** @param {{ game: string, name: string, text: string, club?: string }} message a `PushMessage` */
  const showPush = ({ game, name, text, club }) => {
    const tag = JSON.stringify({ Room: [game, null] });
    // A game that is new to this browser opens from its club's page.
    const target = club ? JSON.stringify({ Club: club }) : tag;
    return show({ title: name ? `${text} · ${name}` : text, target, tag });
  };

  /** @param {string} target */
  const open = async (target) => {
    const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const page = windows.find(({ url }) => url.replace(/(index\.html)?([?#].*)?$/, "") === site);
    if (page) {
      page.postMessage(target);
      return page.focus();
    }
    const { Room, Club } = JSON.parse(target);
    const query = Room ? { room: Room[0] } : Club && { club: Club };
    return worker.clients.openWindow(query ? `${site}?${new URLSearchParams(query)}` : site);
  };

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("message", (event) => event.waitUntil(show(event.data)));
  worker.addEventListener("push", (event) => event.waitUntil(showPush(event.data?.json())));
  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.data));
  });
}
