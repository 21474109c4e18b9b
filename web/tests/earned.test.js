// What a player has done outlasts leaving the page, a new release, and a move to another browser.

import assert from "node:assert/strict";
import { mkdtemp, readFile, readdir, rm, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { BLANK, storeAsVersion1, storedTexts, visit } from "./browser.js";

/** Two profiles, seven games, and two seats: one by links, and one on a server. */
const OLD_DATA = fileURLToPath(new URL("../../tests/stored/2-profiles-and-seats", import.meta.url));
const OLD_SERVER = "http://127.0.0.1:9";
const SLOWDOWN = 6;

async function readOldData() {
  const games = (await readdir(join(OLD_DATA, "games"))).map((name) => `games/${name}`);
  const texts = {};
  for (const key of ["settings.ron", "progress.ron", "online.ron", "library-index.json", ...games]) {
    texts[key] = await readFile(join(OLD_DATA, key), "utf8");
  }
  return texts;
}

function gamesIn(texts) {
  return Object.entries(texts).filter(([key]) => key.startsWith("games/"));
}

/** Answers for the stored seat's server, and returns the addresses that are dialled. */
async function mockServer(context) {
  const addresses = [];
  await context.routeWebSocket(/./, (socket) => addresses.push(socket.url()));
  // A page asks this once its socket has been silent for long, as it is on a slow machine.
  await context.route(`${OLD_SERVER}/api/health`, (route) =>
    route.fulfill({ json: { protocol: 1 }, headers: { "access-control-allow-origin": "*" } }),
  );
  return addresses;
}

/** Reads the progress page, from the first screen and back. A passing remark is no part of it. */
async function progressPage(player) {
  await player.press("Your progress");
  await player.sees("Players on this device");
  const texts = await player.page.locator("#controls > *", { hasNotText: "is restored" }).allTextContents();
  await player.press("Back");
  return texts;
}

test("a slow device that leaves the page as the result shows has stored every move", () =>
  visit({}, async (open, { site, context }) => {
    const player = await open("?new&size=5&opponent=human");
    await player.stones(0);
    await player.page.evaluate((elsewhere) => {
      const controls = document.querySelector("#controls");
      const observer = new MutationObserver(() => {
        if (!controls.textContent.includes("Rematch")) return;
        observer.disconnect();
        setTimeout(() => location.replace(elsewhere), 300);
      });
      observer.observe(controls, { childList: true });
    }, BLANK);
    const device = await context.newCDPSession(player.page);
    await device.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

    const moves = ["a1", "b1", "a2", "b2", "a3", "b3", "a4", "b4", "a5"];
    for (const move of moves) await player.page.keyboard.type(`${move}\n`);
    await player.page.waitForURL(site.url + BLANK);
    const [[, record]] = gamesIn(await storedTexts(player.page));
    assert.deepEqual(record.match(/(?<=;[BW]\[)\w+/g), moves);
    assert.match(record, /RE\[B\+\]/);
  }));

test("an old database opens whole, and its backup brings everything to another browser", (t) =>
  visit({ mocked: [OLD_SERVER] }, async (open, { site, context }) => {
    const folder = await mkdtemp(join(tmpdir(), "hex-backup-"));
    t.after(() => rm(folder, { recursive: true }));
    const old = await readOldData();
    await mockServer(context);
    await storeAsVersion1((await open(BLANK)).page, old);

    const player = await open();
    await player.sees("Continue");
    const progress = await progressPage(player);
    for (const name of ["Games", "More", "Backup…"]) await player.press(name);
    await player.sees("Keep it private");
    await player.page.evaluate(() => {
      const original = URL.createObjectURL;
      URL.createObjectURL = (blob) => {
        globalThis.downloadType = blob.type;
        return original(blob);
      };
    });
    const downloading = player.page.waitForEvent("download");
    await player.press("Back up everything");
    await player.sees("7 in your library");
    const download = await downloading;
    assert.match(download.suggestedFilename(), /^hex-private-backup-\d{4}-\d\d-\d\d\.json$/);
    assert.equal(await player.page.evaluate("downloadType"), "application/json");
    const upgraded = await storedTexts(player.page);
    assert.deepEqual(gamesIn(upgraded), gamesIn(old));
    const roomsIn = (texts) => texts["online.ron"].split("rooms:")[1];
    assert.equal(roomsIn(upgraded), roomsIn(old));

    // Padded to be longer than any record may be.
    const backup = await readFile(await download.path(), "utf8");
    const file = join(folder, "backup.json");
    await writeFile(file, backup.replace(/}\s*$/, `${" ".repeat(33 * 2 ** 20)}}`));
    const tooLarge = join(folder, "huge.json");
    await writeFile(tooLarge, backup);
    await truncate(tooLarge, 512 * 2 ** 20 + 1);
    await player.page.close();

    await visit({ site }, async (openOther, other) => {
      const dialled = await mockServer(other.context);
      const player = await openOther();
      for (const name of ["Games", "More", "Backup…"]) await player.press(name);
      await player.choose("Restore a backup…", tooLarge);
      await player.sees("huge.json could not be opened");
      for (const name of ["Dismiss", "More", "Backup…"]) await player.press(name);
      await player.choose("Restore a backup…", file);
      await player.press("Restore");
      await player.sees("new to this device");
      await player.press("Not now");
      await player.sees("7 in your library");
      await player.press("Back");
      assert.deepEqual(await progressPage(player), progress);
      assert.deepEqual(dialled, []);

      const restored = await storedTexts(player.page);
      const movesOf = ([key, text]) => [key, text.match(/;[BW]\[\w+\]/g)];
      assert.deepEqual(gamesIn(restored).map(movesOf), gamesIn(old).map(movesOf));
      const roomsAndTokens = (text) => text.match(/\b[0-9a-f]{32}\b/g);
      assert.deepEqual(roomsAndTokens(restored["online.ron"]), roomsAndTokens(old["online.ron"]));
      // The profiles come in the order of their new ids.
      const resultsAndStars = (text) =>
        text.match(/"2027-[\w-]+": \(|won: \w+|"dead": \d|rating: 472/g).sort();
      assert.deepEqual(resultsAndStars(restored["progress.ron"]), resultsAndStars(old["progress.ron"]));
    });
  }));

test("a reload keeps the place on an empty board with a note, in a variation, and on a solved puzzle", () =>
  visit({}, async (open) => {
    const player = await open("?size=5");
    for (const name of ["Games", "More", "New analysis board…", "Start"]) await player.press(name);
    const comment = player.page.getByRole("textbox", { name: "Comment on this move" });
    await comment.fill("An empty board");
    await player.saved("C[An empty board]");
    await player.page.reload();
    await player.stones(0);
    assert.equal(await comment.inputValue(), "An empty board");

    await player.page.keyboard.type("c3\nb2\n");
    await player.stones(2);
    await player.press("Previous move");
    await player.stones(1);
    await player.page.keyboard.type("d4\ne5\n");
    await player.stones(3);
    await player.press("Previous move");
    const inVariation = await player.stones(2);
    await player.saved("B[e5]");
    await player.page.reload();
    assert.deepEqual(await player.stones(2), inVariation);
    assert.ok(inVariation.includes("d4, Vermilion"));

    for (const name of ["Back", "Back", "Puzzles", "Next puzzle"]) await player.press(name);
    await player.sees("Find a move that wins");
    // What the page keeps for a reload has the whole puzzle.
    const bookmarks = await player.page.evaluate(() => Object.values(sessionStorage).join());
    const [, solution] = /"solutions":\["(\w+)"/.exec(bookmarks);
    await player.click(solution);
    await player.sees("Well done");
    const cells = player.page.locator("#board button");
    const solved = await cells.allTextContents();
    await player.page.reload();
    await player.sees("Well done");
    assert.deepEqual(await cells.allTextContents(), solved);
  }));
