// Keeps the site for use offline. Each version has a cache of its own, which is whole or absent, so a
// page never mixes two versions. A new one takes over at the next start.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ASSETS = "{{assets}}";
const FILES = "{{files}}".split(" ");
// Other sites on this host share its caches.
const PREFIX = `hex ${worker.registration.scope} `;

async function install() {
  const page = await fetch("./index.html", { cache: "reload" });
  const text = await page.text();
  if (!text.includes(ASSETS)) throw new Error("The host is between two versions.");
  const cache = await caches.open(PREFIX + ASSETS);
  await cache.addAll(FILES);
  // A new response, since a browser refuses to start from one that was redirected.
  await cache.put("./", new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

// The version before stays, for a page that is still running on it.
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + ASSETS);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = new URL(request.url).pathname.replace(/index\.html$/, "");
  const isPage = path === new URL(worker.registration.scope).pathname;
  const own = await caches.match(isPage ? "./" : request, { cacheName: PREFIX + ASSETS });
  return own ?? (isPage ? undefined : await caches.match(request)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
