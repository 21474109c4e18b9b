import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { SITE, poseAsSafari, visit } from "./browser.js";

const HOT_SEAT = "?new&size=7&opponent=human";

test("a reload in mid-game, and a second tab on the same game", () =>
  visit({}, async (open) => {
    const first = await open(HOT_SEAT);
    await first.click("c3");
    await first.press("Options");
    await first.press("Theme: Light");
    await Promise.all([first.saved("B[c3]"), first.saved("light_theme: true")]);
    await first.page.reload();
    assert.deepEqual(await first.stones(1), ["c3, Blue"]);
    assert.match(await first.page.locator("meta[name=theme-color]").getAttribute("content"), /^#dfd6c2/);

    const second = await open();
    await second.press("Continue · move 2");
    await second.click("d4");
    await second.saved("W[d4]");
    await first.page.bringToFront();
    await first.click("e5");
    await first.sees("goes on here as a copy");
    await Promise.all([first.saved("W[d4]"), first.saved("W[e5]")]);
  }));

test("an offline start, and a new version at the start after it has come", () =>
  visit({}, async (open, { site, context }) => {
    const player = await open();
    await player.sees("Same device");
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    const device = await context.newCDPSession(player.page);
    const { installabilityErrors } = await device.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );

    site.folder = await mkdtemp(join(tmpdir(), "hex-site-"));
    await cp(SITE, site.folder, { recursive: true });
    const assets = (await readdir(SITE)).find((name) => name.startsWith("assets-"));
    await rename(join(site.folder, assets), join(site.folder, "assets-next"));
    for (const path of ["index.html", "service-worker.js"].map((name) => join(site.folder, name))) {
      await writeFile(path, (await readFile(path, "utf8")).replaceAll(assets, "assets-next"));
    }
    const kept = await player.page.evaluate(async () => {
      // As an update leaves it that has failed.
      await caches.open((await caches.keys())[0].replace(/assets-.*/, "assets-failed"));
      const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
      const { controller } = navigator.serviceWorker;
      while (controller.state !== "activated") await new Promise((go) => (controller.onstatechange = go));
      return (await caches.keys()).map((name) => name.split(" ").pop());
    });
    assert.deepEqual(kept, [assets, "assets-next"]);
    await player.page.close();
    await rm(site.folder, { recursive: true });
    site.close();

    const offline = await open("?new&size=7&level=2&first=opponent");
    await offline.stones(1);
    assert.equal(await offline.page.locator("body").getAttribute("data-assets"), "assets-next");
  }));

test("a link opens a position, is copied, and goes on with the game when it comes back", () =>
  visit({ permissions: ["clipboard-read", "clipboard-write"] }, async (open, { site }) => {
    const player = await open("#11,a5:sd4");
    assert.deepEqual(await player.stones(2), ["e1, Vermilion", "d4, Blue"]);
    await player.click("f6");
    await player.press("More");
    await player.press("Copy link");
    await player.sees("Copied");
    const link = await player.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, `${site.url}#11,a5:sd4f6`);

    await player.page.goto(`${link}g7`);
    await player.hears("Blue played g7");
    await player.press("Back");
    await player.press("Games");
    await player.sees("1 in your library");
  }));

test("a game comes in by file and by paste, and goes out as a file", () =>
  visit({}, async (open) => {
    const player = await open();
    await player.press("Games");
    await player.press("Import…");
    const buffer = Buffer.from("(;GM[11]SZ[5]PB[Ann]PW[../Bo];B[c3]C[nice];W[b2])");
    await player.choose("Choose a file…", { name: "club.sgf", mimeType: "text/plain", buffer });
    await player.press("Ann (Blue)");
    await player.press("More");
    await player.press("Export…");
    const download = player.page.waitForEvent("download");
    await player.press("Save as SGF");
    assert.equal((await download).suggestedFilename(), "hex-Ann-Bo.sgf");
    assert.match(await readFile(await (await download).path(), "utf8"), /;B\[c3\]C\[nice\];W\[b2\]/);

    await player.press("Back");
    await player.press("Import…");
    await player.page.getByRole("textbox", { name: "Paste or type it here" }).fill("1. c2 2. e5 3. k11");
    await player.press("Open this text");
    await player.press("Neither");
    await player.hit(player.control("Last move"));
    await player.stones(3);
  }));

for (const [storage, sabotage, words] of [
  [
    "forbidden",
    "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
    "does not allow storage",
  ],
  [
    "full",
    "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
    "storage is full",
  ],
]) {
  test(`${storage} storage gives a message, and play goes on`, () =>
    visit({}, async (open, { context }) => {
      await context.addInitScript(sabotage);
      const player = await open(HOT_SEAT);
      await player.sees(words);
      await player.click("c3");
      await player.stones(1);
    }));
}

test("storage that fails once works at the next move, and the warning goes", () =>
  visit({}, async (open, { context }) => {
    await context.addInitScript(() => {
      const original = IDBFactory.prototype.open;
      globalThis.isBroken = true;
      IDBFactory.prototype.open = function (...values) {
        if (globalThis.isBroken) throw new DOMException("", "UnknownError");
        return original.apply(this, values);
      };
    });
    const player = await open(HOT_SEAT);
    await player.sees("This game could not be saved");
    await player.page.evaluate("isBroken = false");
    await player.click("c3");
    await player.saved("B[c3]");
    await player.page.waitForFunction(
      () => !/could not/.test(document.querySelector("#controls").textContent),
    );
  }));

test("a browser without WebGL 2 or WebAssembly gets a plain message", () =>
  visit({}, async (open, { context }) => {
    await context.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
    await (await open()).page.getByText("Hex needs WebGL 2").waitFor();
    await context.addInitScript("delete globalThis.WebAssembly");
    await (await open()).page.getByText("Hex needs WebAssembly").waitFor();
  }));

test("lasting storage is asked for, Safari gets advice, and a refused copy is not called done", () =>
  visit({}, async (open, { context }) => {
    await poseAsSafari(context);
    await context.addInitScript(() => {
      if (navigator.storage) navigator.storage.persist = async () => !(globalThis.wasAsked = true);
      if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
      document.execCommand = () => false;
    });
    const player = await open("?new&size=5&opponent=human");
    await player.click("c3");
    await player.page.waitForFunction("globalThis.wasAsked");
    await player.press("More");
    await player.press("Copy link");
    assert.match(await player.page.getByRole("textbox", { name: "Copy this text:" }).inputValue(), /c3$/);
    await player.page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
    await player.frames(5);
    assert.doesNotMatch(await player.page.locator("#controls").textContent(), /Copied/);
    await player.press("Back");
    await player.sees("Add to Home Screen");
  }));
