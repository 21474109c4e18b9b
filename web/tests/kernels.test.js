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

/** The kernels that the page's worker has. */
function kernelsOf(player) {
  return player.page.workers()[0].evaluate(async () => {
    const { NetworkTrial } = await import(new URL("hex_worker.js", location.href));
    return NetworkTrial.kernels().sort();
  });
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
      assert.deepEqual(relaxed, { scalar, simd128: scalar, "relaxed-simd": scalar });
    }));
}

test("the worker has relaxed SIMD only in a browser that knows it", () =>
  visit({}, async (open, { context }) => {
    const address = "?new&size=7&level=2&first=opponent";
    const player = await open(address);
    await player.stones(1);
    assert.deepEqual(await kernelsOf(player), ["relaxed-simd", "scalar", "simd128"]);
    await player.page.close();

    await context.addInitScript(() => {
      const { validate } = WebAssembly;
      const relaxedDot = [0xfd, 0x93, 0x02].join();
      WebAssembly.validate = (bytes) => validate(bytes) && !bytes.join().includes(relaxedDot);
    });
    const without = await open(address);
    await without.stones(1);
    assert.deepEqual(await kernelsOf(without), ["scalar", "simd128"]);
  }));
