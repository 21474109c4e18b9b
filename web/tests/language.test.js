import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./browser.js";

function extrasFetched(context) {
  const names = new Set();
  context.on(
    "request",
    (request) => request.url().includes("/extra/") && names.add(request.url().split("/").pop()),
  );
  return () => [...names].sort();
}

test("English fetches no more until a name needs glyphs or another language is chosen", () =>
  visit({}, async (open, { context }) => {
    const fetched = extrasFetched(context);
    const player = await open("?opponent=human");
    await player.press("New game…");
    assert.deepEqual(fetched(), []);
    const glyphs = player.page.waitForResponse(/block-7000/);
    await player.page.getByRole("textbox", { name: "Player 1" }).fill("王");
    await glyphs;
    for (const name of ["Close", "Options", "Language: English", "Deutsch"]) await player.press(name);
    await player.sees("Sprache: Deutsch");
    assert.deepEqual(fetched(), ["block-7000-77ff.ttf", "de.ftl"]);
  }));

test("the browser's language is the default, and is kept for use offline", () =>
  visit({ locale: "ja-JP" }, async (open, { site }) => {
    const player = await open();
    await player.sees("設定");
    assert.equal(await player.page.locator("html").getAttribute("lang"), "ja");
    assert.match(await player.page.locator("#tagline").textContent(), /[ぁ-ん]/);
    const keptCount = async () => {
      const kept = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return kept.flat().filter(({ url }) => url.includes("/extra/ja.")).length;
    };
    while ((await player.page.evaluate(keptCount)) < 3) await player.frames(5);
    await player.page.close();
    site.close();
    await (await open()).sees("設定");
  }));

test("a language that cannot be fetched says so, and English stays", () =>
  visit({ serviceWorkers: "block" }, async (open, { context, faults }) => {
    await context.route("**/fr.ftl", (route) => route.abort());
    const player = await open("?lang=fr");
    await player.sees("This language could not be fetched");
    await player.sees("Same device");
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("ERR_FAILED")));
  }));
