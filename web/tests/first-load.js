// Measures the first load of each of several built sites, in turn: `node tests/first-load.js [SITE_FOLDER…]`.
// The host compresses and lets the browser keep the files, and the line and the processor are a modest phone's.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { SITE, TYPES, leaveOutDrawing, until, visit } from "./browser.js";

const ROUNDS = 3;
const BYTES_A_SECOND = 9e6 / 8;
const ROUND_TRIP_MS = 40;
const SLOWDOWN = 4;
const CHUNK_BYTES = 32_768;

/** The line is slowed here, since the browser's own throttle spares workers. */
async function slowHost(folder) {
  const files = new Map();
  const sent = [];
  let freeAt = 0;
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.slice(1) || "index.html";
    if (!existsSync(join(folder, name))) return response.writeHead(404).end();
    if (!files.has(name)) {
      const plain = readFileSync(join(folder, name));
      files.set(name, { name, plain, packed: gzipSync(plain, { level: 9 }) });
    }
    const { packed } = files.get(name);
    sent.push(files.get(name));
    await sleep(ROUND_TRIP_MS);
    response.writeHead(200, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      "Content-Encoding": "gzip",
      "Cache-Control": name.startsWith("assets-") ? "max-age=31536000, immutable" : "no-cache",
    });
    for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
      const chunk = packed.subarray(at, at + CHUNK_BYTES);
      // A timer that fires late must not slow the line further.
      freeAt = Math.max(freeAt, performance.now() - ROUND_TRIP_MS) + (1000 * chunk.length) / BYTES_A_SECOND;
      await sleep(Math.max(freeAt - performance.now(), 0));
      response.write(chunk);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, sent };
}

/** Seconds from opening the address until a typed move is on the board. */
async function toFirstMove(context, site) {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const began = performance.now();
  await page.goto(`${site.url}?new&size=9&opponent=human`, { waitUntil: "commit" });
  const cell = page.locator("#board [data-key=e5]");
  await cell.dispatchEvent("click");
  await cell.filter({ hasNotText: "empty" }).waitFor({ state: "attached" });
  return { page, seconds: (performance.now() - began) / 1000 };
}

async function measure(site) {
  const figures = {};
  await visit({ site, viewport: { width: 390, height: 844 } }, async (_, { context }) => {
    await context.addInitScript(leaveOutDrawing);
    site.sent.length = 0;
    const first = await toFirstMove(context, site);
    await until(() => first.page.evaluate("navigator.serviceWorker.controller !== null"));
    // What follows the service worker's script is its copy for use offline, which nobody waits for.
    const own = site.sent.slice(0, site.sent.findIndex(({ name }) => name === "service-worker.js") + 1);
    const megabytes = (form) => own.reduce((sum, file) => sum + file[form].length, 0) / 1e6;
    await first.page.close();
    Object.assign(figures, {
      requests: own.length,
      "MB plain": megabytes("plain"),
      "MB with gzip": megabytes("packed"),
      "first visit, s": first.seconds,
      "second visit, s": (await toFirstMove(context, site)).seconds,
    });
  });
  return figures;
}

const folders = process.argv.length > 2 ? process.argv.slice(2) : [SITE];
const sites = await Promise.all(folders.map(slowHost));
const runs = folders.map(() => []);
// The first round compresses the files, and is not counted.
for (let round = 0; round <= ROUNDS; round++) {
  for (const [place, site] of sites.entries()) runs[place].push(await measure(site));
}
const median = (values) => Number(values.sort((a, b) => a - b)[Math.floor(values.length / 2)].toFixed(2));
const summary = ([, ...rounds]) =>
  Object.fromEntries(Object.keys(rounds[0]).map((key) => [key, median(rounds.map((round) => round[key]))]));
console.table(Object.fromEntries(folders.map((folder, place) => [folder, summary(runs[place])])));
