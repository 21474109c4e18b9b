// How soon a line in Firefox is back after an outage: `node tests/outage.js SECONDS [PAGE_FOLDER…]`.
// Each folder holds a `lines.js`, and all are measured at once. It needs the server that `cargo test` builds.

import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { BLANK, launchFirefox, until, visit } from "./browser.js";
import { cable, friend, outsideTests, serve } from "./server.js";

const [seconds = "180", ...named] = process.argv.slice(2);
const folders = named.length > 0 ? named : [fileURLToPath(new URL("../page", import.meta.url))];
/** As `src/platform/socket.rs` has them. */
const TIMES = [15_000, 250, 3000];

async function measure(run, folder) {
  const port = await serve(run);
  const { id } = await friend(port);
  const wire = await cable(run, port);
  await visit({ start: launchFirefox }, async (open, { site, faults }) => {
    site.folder = folder;
    const { page } = await open(BLANK);
    const listen = async ([module, address, times]) => {
      const hear = (text) => (globalThis.heardAt = text ? (globalThis.heardAt ?? Date.now()) : undefined);
      (await import(module)).openLine(address, '{"hello":{"protocol":2}}', times, hear);
    };
    const address = `${wire.url.replace("http", "ws")}api/games/${id}/socket`;
    await page.evaluate(listen, [`${site.url}lines.js`, address, TIMES]);
    const heardAt = () => until(() => page.evaluate("globalThis.heardAt"));
    await heardAt();
    wire.cut();
    await sleep(1000 * seconds);
    wire.mend();
    const mendedAt = Date.now();
    console.log(`${folder}: back after ${((await heardAt()) - mendedAt) / 1000} s`);
    faults.length = 0;
  });
}

await outsideTests((run) => Promise.all(folders.map((folder) => measure(run, folder))));
