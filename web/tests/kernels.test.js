import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { BLANK, SITE, launch, launchFirefox, visit } from "./browser.js";

const ASSETS = readdirSync(SITE).find((name) => name.startsWith("assets-"));

/** The chances that each kernel of a module gives, through whole games. */
async function chancesByKernel([assets, module]) {
  // The query gives each module bindings of its own.
  const bindings = await import(new URL(`${assets}/hex_worker.js?${module}`, location.href).href);
  await bindings.default({ module_or_path: await (await fetch(`${assets}/${module}`)).arrayBuffer() });
  const chances = {};
  for (const kernel of bindings.NetworkTrial.kernels()) {
    const trial = bindings.NetworkTrial.create(kernel);
    chances[kernel] = [1, 2, 6, 11, 19].flatMap((side) => [...trial.winChances(side, side < 19 ? 80 : 10)]);
  }
  return chances;
}

/** Whether relaxed SIMD's dot product of 127 and 255 is exact, with 255 read as unsigned or as -1. */
function multipliesWholeBytes() {
  const splat = (byte) => [0xfd, 12, ...Array(16).fill(byte)];
  const dotAndFirstLane = [0xfd, 0x93, 2, 0xfd, 27, 0];
  const body = [0, ...splat(127), ...splat(255), ...splat(0), ...dotAndFirstLane, 11];
  const exportingOneFunction = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 127, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0,
  ];
  const bytes = [...exportingOneFunction, 10, body.length + 2, 1, body.length, ...body];
  const { f } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes))).exports;
  return [255, -1].some((second) => f() === 4 * 127 * second);
}

/** The worker's modules that the page has fetched. */
function modulesOf(player) {
  return player.page.evaluate(() =>
    performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/hex_worker_\w+\.wasm/) ?? []),
  );
}

for (const [name, start] of Object.entries({ Chromium: launch, Firefox: launchFirefox })) {
  test(`every kernel gives the scalar one's numbers, in ${name}`, () =>
    visit({ start }, async (open) => {
      const { page } = await open(BLANK);
      const relaxed = await page.evaluate(chancesByKernel, [ASSETS, "hex_worker_relaxed.wasm"]);
      const plain = await page.evaluate(chancesByKernel, [ASSETS, "hex_worker_bg.wasm"]);
      const { scalar } = plain;
      assert.ok(new Set(scalar).size > 50);
      assert.deepEqual(plain, { scalar, simd128: scalar });
      const withBytes = { ...plain, "relaxed-simd": scalar };
      assert.deepEqual(relaxed, (await page.evaluate(multipliesWholeBytes)) ? withBytes : plain);
    }));
}

test("the worker has relaxed SIMD only in a browser that knows it", () =>
  visit({}, async (open, { context }) => {
    const address = "?new&size=7&level=2&first=opponent";
    const player = await open(address);
    await player.stones(1);
    assert.deepEqual(await modulesOf(player), ["hex_worker_relaxed.wasm"]);
    await player.page.close();

    await context.addInitScript(() => {
      const { validate } = WebAssembly;
      const relaxedDot = [0xfd, 0x93, 0x02].join();
      WebAssembly.validate = (bytes) => validate(bytes) && !bytes.join().includes(relaxedDot);
    });
    const without = await open(address);
    await without.stones(1);
    assert.deepEqual(await modulesOf(without), ["hex_worker_bg.wasm"]);
  }));
