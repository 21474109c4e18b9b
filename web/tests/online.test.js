import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { PHONE, SITE, poseAsSafari, visit } from "./browser.js";

const COPYING = { permissions: ["clipboard-read", "clipboard-write"] };

/** The server that `cargo test` has built, with the site. */
async function serve(t) {
  const { target_directory } = JSON.parse(
    execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"]),
  );
  const folder = await mkdtemp(join(tmpdir(), "hex-server-"));
  const flags = ["--port", "0", "--data-dir", folder, "--site", SITE];
  const server = spawn(join(target_directory, "debug", "hex-server"), flags);
  t.after(async () => {
    server.kill();
    await once(server, "exit");
    await rm(folder, { recursive: true });
  });
  const [line] = await once(server.stdout, "data");
  return Number(/:(\d+)/.exec(line)[1]);
}

/** A way to the server that can be cut. */
async function cable(t, port) {
  const sockets = new Set();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    isCut = true;
    sockets.forEach((socket) => socket.destroy());
  };
  t.after(() => {
    cut();
    relay.close();
  });
  return { url: `http://127.0.0.1:${relay.address().port}/`, cut, mend: () => (isCut = false) };
}

async function invite(player, name) {
  await player.press("Online");
  await player.page.getByRole("textbox", { name: "Your name" }).fill(name);
  await player.press("Create the invitation");
}

async function copied(player, button) {
  await player.press(button);
  await player.sees("The link is copied");
  return player.page.evaluate(() => navigator.clipboard.readText());
}

async function accept(open, link, name) {
  const player = await open(new URL(link).hash);
  await player.page.getByRole("textbox", { name: "Your name" }).fill(name);
  await player.press("Play");
  return player;
}

test("two browsers play a timed game with a swap, a reload and a cut connection", async (t) => {
  const site = await cable(t, await serve(t));
  await visit({ site, ...COPYING }, (openFirst, first) =>
    visit({ site, ...PHONE, deviceScaleFactor: 1 }, async (openSecond, second) => {
      const ann = await openFirst("?size=5&clock=60%2B5&first=me");
      await invite(ann, "Ann");
      const bo = await accept(openSecond, await copied(ann, "Copy link"), "<b>Bo");
      await ann.sees("<b>Bo");
      await ann.click("a1");
      await bo.page.waitForFunction(() => document.title === "Your move · Hex");
      await bo.press("Swap");
      await ann.sees("<b>Bo swapped");
      await ann.click("b1");
      await bo.stones(2);

      await bo.page.reload();
      await bo.stones(2);
      await bo.sees(/(59|60):\d\d/);
      await bo.page.keyboard.type("a2\n");
      await ann.stones(3);

      site.cut();
      await ann.sees("The connection is lost");
      await ann.click("b2");
      await ann.sees("goes out as soon as it is back");
      site.mend();
      assert.deepEqual(await bo.stones(4), await ann.stones(4));

      for (const [place, move] of ["a3", "b3", "a4", "b4", "a5"].entries()) {
        const [mover, other] = place % 2 ? [ann, bo] : [bo, ann];
        await mover.page.keyboard.type(`${move}\n`);
        await other.stones(5 + place);
      }
      await bo.sees("<b>Bo won");
      await ann.sees("<b>Bo won");
      await Promise.all([ann.saved("B[a5]"), bo.saved("B[a5]")]);
      // The browser logs each try while the cable is cut.
      for (const { faults } of [first, second]) {
        faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("WebSocket connection")));
      }
    }),
  );
});

test("on a plain file host, a game goes by links, and a guest in Safari is warned", () =>
  visit(COPYING, async (open, { site }) => {
    const ann = await open("?size=5&first=me");
    await invite(ann, "Ann");
    await ann.click("c3");
    await ann.press("Send your move");
    const link = await copied(ann, "Copy link");
    await visit({ site, ...COPYING }, async (openSecond, { context }) => {
      await poseAsSafari(context);
      const bo = await accept(openSecond, link, "Bo");
      await bo.sees("Add to Home Screen");
      await bo.press("Dismiss");
      await bo.click("b2");
      await ann.page.goto(await copied(bo, "Send your move"));
    });
    assert.deepEqual(await ann.stones(2), ["b2, Vermilion", "c3, Blue"]);
    await ann.sees("Bo");

    await ann.page.evaluate(() => {
      navigator.share = async () => {
        document.body.dataset.shared = "";
        throw new DOMException("", "AbortError");
      };
    });
    await ann.click("d3");
    await ann.press("Send your move");
    await ann.page.locator("[data-shared]").waitFor();
    await ann.press("Back");
    await ann.sees("Send your move · Bo");
  }));
