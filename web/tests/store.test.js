// The page's storage alone, from its source, with no game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { BLANK, launch, launchFirefox, poseAsSafari, storeAsVersion1, visit } from "./browser.js";

const SOURCE = fileURLToPath(new URL("../page", import.meta.url));

/** Opens a tab, and returns it with the functions of `store.js`. */
async function openStore(open, site) {
  site.folder = SOURCE;
  const { page } = await open(BLANK);
  const callInPage = async ([url, name, values]) => (await import(url))[name](...values);
  const store = { page };
  for (const name of ["read", "readVersioned", "write", "remove", "list"]) {
    store[name] = (...values) => page.evaluate(callInPage, [`${site.url}store.js`, name, values]);
  }
  return store;
}

for (const [name, start] of Object.entries({ Chromium: launch, Firefox: launchFirefox })) {
  test(`version 1 is upgraded under an open tab, and of two writers one wins, in ${name}`, () =>
    visit({ start }, async (open, { site }) => {
      const old = await open(BLANK);
      await storeAsVersion1(old.page, { "games/a.sgf": "a", "games/b.sgf": "b", "games.txt": "other" });
      const first = await openStore(open, site);
      const second = await openStore(open, site);
      const [text, version] = await first.readVersioned("games/a.sgf");
      const [, otherVersion] = await second.readVersioned("games/b.sgf");
      assert.equal(text, "a");
      assert.deepEqual(JSON.parse(await first.list("games")), [
        ["a.sgf", version],
        ["b.sgf", otherVersion],
      ]);
      await assert.rejects(old.page.evaluate("oldDatabase.transaction('texts', 'readwrite')"));

      const outcomes = await Promise.all([
        first.write("games/a.sgf", "first", version),
        second.write("games/a.sgf", "second", version),
      ]);
      assert.equal(outcomes.filter(Boolean).length, 1);
      const winner = outcomes[0] ? ["first", outcomes[0]] : ["second", outcomes[1]];
      for (const stale of ["", version, otherVersion]) {
        assert.equal(await first.write("games/a.sgf", "stale", stale), undefined);
      }
      assert.deepEqual(await second.readVersioned("games/a.sgf"), winner);

      // Over a text that is there, `add` is refused by the database itself, as a full one refuses `put`.
      const failing = await openStore(open, site);
      await failing.page.evaluate(() => void (IDBObjectStore.prototype.put = IDBObjectStore.prototype.add));
      assert.equal(await failing.write("games/a.sgf", "refused", winner[1]), undefined);
      assert.deepEqual(await second.readVersioned("games/a.sgf"), winner);

      await second.remove("games/a.sgf");
      assert.equal(await first.read("games/a.sgf"), undefined);
      assert.deepEqual(JSON.parse(await first.list("games")), [["b.sgf", otherVersion]]);
      assert.ok(await first.write("games/a.sgf", "again", winner[1]));
    }));
}

test("a write is never half done, and one that waits behind another is stored when the page is left", () =>
  visit({}, async (open, { site }) => {
    const writer = await openStore(open, site);
    const reader = await openStore(open, site);
    const version = await writer.write("key", "old");

    await writer.page.evaluate(() => {
      const add = IDBObjectStore.prototype.add;
      IDBObjectStore.prototype.add = () => {
        IDBObjectStore.prototype.add = add;
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await assert.rejects(writer.write("key", "refused", version), /QuotaExceededError/);
    assert.deepEqual(await writer.readVersioned("key"), ["old", version]);

    // The debugger holds the page before it can take any answer from the database.
    const device = await writer.page.context().newCDPSession(writer.page);
    await device.send("Debugger.enable");
    const paused = new Promise((resolve) => device.once("Debugger.paused", resolve));
    const expression = `import("./store.js").then(async ({ write }) => {
      write("key", "earlier", "${version}").then((version) => write("key", "new", version));
      dispatchEvent(new Event("pagehide"));
      for (let turn = 0; turn < 100; turn += 1) await null;
      debugger;
    })`;
    const evaluated = device.send("Runtime.evaluate", { expression });
    await paused;
    assert.equal(await reader.read("key"), "new");
    await device.send("Debugger.resume");
    await evaluated;
  }));

test("Safari's warning comes once, with the first thing that is worth keeping", () =>
  visit({}, async (open, { site, context }) => {
    await poseAsSafari(context);
    const warnings = ({ page }) =>
      page.evaluate(async (url) => {
        const kinds = [];
        (await import(url)).listen((kind) => kinds.push(kind));
        return kinds.filter((kind) => kind === "fleeting").length;
      }, `${site.url}events.js`);

    const starting = await openStore(open, site);
    const blankProgress = await starting.write("progress.ron", "blank");
    await starting.write("settings.ron", "chosen", await starting.write("settings.ron", "default"));
    assert.equal(await warnings(starting), 0);

    for (const [key, expected] of [["progress.ron", blankProgress], ["online.ron"], ["games/a.sgf"]]) {
      await starting.page.evaluate(() => localStorage.clear());
      const tab = await openStore(open, site);
      await tab.write(key, "changed", expected);
      assert.equal(await warnings(tab), 1, key);
    }

    const later = await openStore(open, site);
    await later.write("games/b.sgf", "more");
    assert.equal(await warnings(later), 0);
  }));
