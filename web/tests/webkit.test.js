import assert from "node:assert/strict";
import { test } from "node:test";

import { host, until } from "./browser.js";
import { friend, serve } from "./server.js";
import { openInWebKit } from "./webkit.js";

test("a whole game against the computer, with a reload and its review, in WebKit", async (t) => {
  const site = await host();
  t.after(site.close);
  const player = await openInWebKit(t, `${site.url}?new&size=5&opponent=ai&level=4&seed=1&count-positions`);
  await player.stones(0);
  await player.click("a1");
  const stones = await player.stones(2);
  // The game has taken its flags out of the address. Without these, what the review proves depends on the time.
  await player.driver.executeScript("history.replaceState(history.state, '', '?seed=1&count-positions')");
  await player.driver.navigate().refresh();
  assert.deepEqual(await player.stones(2), stones);

  const emptyCells = async () => (await player.cells()).filter((name) => name.endsWith("empty"));
  while (!(await player.says("Hedgehog won"))) {
    const before = await emptyCells();
    await player.click(before[0].split(",")[0]);
    await until(async () => (await emptyCells()).length === before.length - 2);
  }
  await player.press("Review");
  await player.sees("had lost by here at the latest");
  await player.driver.navigate().back();
  await player.sees("Rematch");
});

test("a live game with a reload, in WebKit", async (t) => {
  const port = await serve(t);
  const ann = await friend(port, "60+5");
  const bo = await openInWebKit(t, `http://127.0.0.1:${port}/${ann.invitation}`);
  await bo.hit("#controls input");
  await bo.type("Bo");
  await bo.press("Play");
  await bo.stones(0);
  await until(async () => (await ann.state()).seats[1]?.name === "Bo");
  for (let row = 1; row <= 6; row++) {
    await ann.play(`a${row}`);
    if (row === 3) await bo.driver.navigate().refresh();
    await bo.stones(2 * row - 1);
    await bo.click(`c${row}`);
    await until(async () => (await ann.state()).ply === 2 * row);
  }
  await ann.play("a7");
  await bo.sees("Ann won");
});
