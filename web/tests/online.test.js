import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, poseAsSafari, visit } from "./browser.js";
import { cable, excuseLostConnections, serve } from "./server.js";

const COPYING = { permissions: ["clipboard-read", "clipboard-write"] };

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
  await player.join(name);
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
      for (const { faults } of [first, second]) excuseLostConnections(faults);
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
