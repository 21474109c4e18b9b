// Prints the table of `scripts/bench/waits`: `main.js BUILD_FOLDER [INTERFACE…]`.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { timeCommandLine } from "./command-line.js";
import { writeInputs } from "./inputs.js";
import { timePage } from "./page.js";
import { timeServer } from "./server.js";
import { timeWindow } from "./window.js";

const INTERFACES = { window: timeWindow, page: timePage, "hex-cli": timeCommandLine, server: timeServer };
const [build, ...chosen] = process.argv.slice(2);
const unknown = chosen.find((name) => !(name in INTERFACES));
if (unknown) throw new Error(`${unknown} is none of ${Object.keys(INTERFACES).join(", ")}`);

console.log("| Through | What | Usual | Ten times as large |\n|---|---|---|---|");
for (const name of chosen.length > 0 ? chosen : Object.keys(INTERFACES)) {
  const rows = new Map();
  const time = async (what, action) => {
    const began = performance.now();
    await action();
    rows.set(what, [...(rows.get(what) ?? []), `${Math.round(performance.now() - began)} ms`]);
  };
  for (const scale of [1, 10]) {
    const folder = await mkdtemp(join(tmpdir(), "hex-waits-"));
    try {
      await INTERFACES[name](time, writeInputs(folder, scale), build);
    } finally {
      await rm(folder, { recursive: true });
    }
  }
  for (const [what, times] of rows) console.log(`| ${[name, what, ...times].join(" | ")} |`);
}
