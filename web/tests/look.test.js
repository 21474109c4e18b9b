import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, visit } from "./browser.js";

const IN_PLAY = [
  [390, 844, 28],
  [844, 390, 28],
  [390, 664, 22],
  [844, 340, 24],
];
const IN_STUDY = [
  [390, 844, 26],
  [844, 390, 26],
];

/** Checks the distance between cells in each window, and returns where a corner cell was. */
async function measure(player, windows) {
  const places = [];
  for (const [width, height, least] of windows) {
    await player.resize(width, height);
    const [first, last] = [
      await player.middleOf(player.cell("a1")),
      await player.middleOf(player.cell("m1")),
    ];
    const spacing = Math.hypot(last.x - first.x, last.y - first.y) / 12;
    assert.ok(spacing >= least, `${spacing} px between cells in ${width}x${height}`);
    places.push(last);
  }
  return places;
}

test("13 × 13 is large on a phone, and keeps its place in play, review and analysis", () =>
  visit({ ...PHONE, deviceScaleFactor: 1 }, async (open) => {
    const player = await open("?new&size=13&opponent=human&count-positions");
    await player.stones(0);
    await player.page.keyboard.type("c3\nk11\n");
    await player.press("Coach");
    const places = (await measure(player, IN_PLAY)).slice(0, 2);
    await player.resize(390, 844);
    for (const name of ["More", "Resign…", "Player 1 resigns", "Review"]) await player.press(name);
    await player.sees("Next mistake");
    assert.deepEqual(await measure(player, IN_STUDY), places);
    await player.resize(390, 844);
    await player.press("Analysis");
    await player.sees("Blue to move");
    assert.deepEqual(await measure(player, IN_STUDY), places);
  }));
