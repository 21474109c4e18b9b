// Measures the built site: the page's longest task while the computer thinks, the worker's
// speed, and a first review. Run it with `npm run bench --prefix web`.

import { readFileSync } from "node:fs";

import { leaveOutDrawing, visit } from "./browser.js";

const GAME = readFileSync(
  new URL("../../crates/hex-cli/examples/sixty-moves.txt", import.meta.url),
  "utf8",
).trim();

function timeTasks() {
  globalThis.longTasks = [];
  new PerformanceObserver((list) =>
    globalThis.longTasks.push(...list.getEntries().map((task) => task.duration)),
  ).observe({ type: "longtask" });
}

/** Each vector kernel's best of many short rounds, which other work disturbs least. The engine uses the last. */
async function timeKernels() {
  const ROUNDS = 100;
  const POSITIONS = 20;
  const { NetworkTrial } = await import(new URL("hex_worker.js", location.href));
  const trials = NetworkTrial.kernels()
    .slice(1)
    .map((kernel) => ({ kernel, trial: NetworkTrial.create(kernel), best: Infinity }));
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const entry of trials) {
      const began = performance.now();
      entry.trial.winChances(11, POSITIONS);
      entry.best = Math.min(entry.best, performance.now() - began);
    }
  }
  return trials.map(({ kernel, best }) => [kernel, (1000 * POSITIONS) / best]);
}

await visit({}, async (open, { context }) => {
  await context.addInitScript(leaveOutDrawing);
  await context.addInitScript(timeTasks);
  const player = await open("?new&size=13&level=10");
  const tasks = [];
  for (let stones = 0; stones < 12; stones += 2) {
    await player.stones(stones);
    await player.page.locator("#board button", { hasText: "empty" }).first().dispatchEvent("click");
    await player.stones(stones + 1);
    await player.page.evaluate(() => globalThis.longTasks.splice(0));
    await player.stones(stones + 2);
    tasks.push(...(await player.page.evaluate(() => globalThis.longTasks)));
  }
  console.log(`Tasks over 50 ms during 6 moves at level 10: ${tasks.length ? tasks.join(", ") : "none"}`);

  for (const [kernel, speed] of await player.page.workers()[0].evaluate(timeKernels)) {
    console.log(`Worker, ${kernel}: ${Math.round(speed)} evaluations/s on 11x11`);
  }

  await player.page.evaluate((game) => (location.hash = game), GAME);
  await player.stones(60);
  await player.press("More");
  await player.press("Analyse");
  await player.press("Neither");
  await player.press("Mode: Review");
  const began = performance.now();
  await player.sees("Look deeper");
  console.log(`First review of 60 moves on 13x13: ${((performance.now() - began) / 1000).toFixed(1)} s`);
});
