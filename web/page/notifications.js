// Notifications and pushes. `notifier.js` is the service worker that shows them. It is registered once
// for the page's own, and once for each server, since a subscription is bound to one server's key.

import { address } from "./address.js";
import { report } from "./events.js";

const SCRIPT = new URL("notifier.js", address()).href;
const SCOPES = new URL("notifier/", address()).href;

/**
 * Each subscription as JSON, by its server's key. It is undefined while it is being made, or if that failed.
 * @type {Map<string, string | undefined>}
 */
const subscriptions = new Map();
/**
 * Each is a `NotifierEvent` of `src/platform/notification.rs`.
 * @type {({ pressed: string } | { failed: string } | "no-push")[]}
 */
const events = [];
/** Subscribing and unsubscribing take turns, so that quick presses on the switch end as the last says. */
let changes = Promise.resolve();

/** @param {(typeof events)[number]} event */
function tell(event) {
  events.push(event);
  report("wake");
}

export function nextNotifierEvent() {
  return events.length > 0 ? JSON.stringify(events.shift()) : undefined;
}

/** One of the names of `Permission`, in `src/platform/notification.rs`. */
export function notificationPermission() {
  if (!isSecureContext) return "needs-https";
  if (globalThis.Notification && navigator.serviceWorker) {
    return Notification.permission === "default" ? "unasked" : Notification.permission;
  }
  const isAppleHandheld = navigator.vendor.startsWith("Apple") && navigator.maxTouchPoints > 0;
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return isAppleHandheld && !isInstalled ? "needs-home-screen" : "unsupported";
}

export async function startNotifications() {
  await Notification.requestPermission();
  report("wake");
}

async function registrations() {
  const all = (await navigator.serviceWorker?.getRegistrations().catch(() => [])) ?? [];
  return all.filter(({ scope }) => scope.startsWith(SCOPES));
}

export function stopNotifications() {
  changes = changes.then(async () => {
    subscriptions.clear();
    const end = async (/** @type {ServiceWorkerRegistration} */ registration) => {
      await (await registration.pushManager?.getSubscription())?.unsubscribe();
      await registration.unregister();
    };
    await Promise.allSettled((await registrations()).map(end));
  });
}

/** @param {string} name */
async function activeRegistration(name) {
  const registration = await navigator.serviceWorker.register(SCRIPT, { scope: `${SCOPES}${name}/` });
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    if (!worker) throw new Error("notifier.js could not be started");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}

/** @param {string} serverKey in base64url */
async function subscribe(serverKey) {
  try {
    const { pushManager } = await activeRegistration(encodeURIComponent(serverKey));
    const subscription = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: serverKey,
    });
    subscriptions.set(serverKey, JSON.stringify(subscription));
    report("wake");
  } catch {
    tell("no-push");
  }
}

/** @param {string} serverKey */
export function pushAddress(serverKey) {
  if (!subscriptions.has(serverKey)) {
    subscriptions.set(serverKey, undefined);
    changes = changes.then(() => subscribe(serverKey));
  }
  return subscriptions.get(serverKey);
}

/**
 * A phone shows a notification only through a service worker.
 * @param {string} title
 * @param {string} body
 * @param {string} target
 */
export async function notify(title, body, target) {
  try {
    (await activeRegistration("page")).active?.postMessage({ title, body, target });
  } catch (error) {
    tell({ failed: String(error) });
  }
}

/** A player who is back needs no calling. It also lets a game's next notification sound again. */
async function closeNotifications() {
  if (document.hidden || notificationPermission() !== "granted") return;
  for (const registration of await registrations()) {
    for (const notification of await registration.getNotifications()) notification.close();
  }
}

navigator.serviceWorker?.addEventListener("message", ({ data }) => tell({ pressed: data }));
addEventListener("focus", closeNotifications);
document.addEventListener("visibilitychange", closeNotifications);
closeNotifications();
