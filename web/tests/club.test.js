import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { until, visit } from "./browser.js";
import { excuseLostConnections, restartableServer } from "./server.js";

const SMALL = { viewport: { width: 390, height: 700 } };
/** The opener wins down the first column. */
const MOVES = ["a1", "b1", "a2", "b2", "a3", "b3", "a4", "b4", "a5"];

/** Gives each of so many people a browser of their own. */
function withBrowsers(count, site, play, people = []) {
  if (people.length === count) return play(people);
  return visit({ site, ...SMALL }, async (open, { faults }) => {
    await withBrowsers(count, site, play, [...people, open]);
    excuseLostConnections(faults);
  });
}

function fill(player, name, text) {
  return player.page.getByRole("textbox", { name }).fill(text);
}

function textOf(player) {
  return player.page.locator("#controls").textContent();
}

/** Waits for the round's game to open by itself. Returns its opener, the opponent, and who has the bye. */
async function pairing(players) {
  const find = (words) =>
    until(async () => {
      const texts = await Promise.all(players.map(textOf));
      return players[texts.findIndex((text) => text.includes(words))];
    });
  const opener = await find("Make your first move within");
  const other = await find("for a first move");
  return [opener, other, players.find((player) => player !== opener && player !== other)];
}

async function play(pair, from, to) {
  for (let ply = from; ply < to; ply++) {
    await pair[ply % 2].page.keyboard.type(`${MOVES[ply]}\n`);
    await pair[1 - (ply % 2)].stones(ply + 1);
  }
}

test("three browsers join by a code and finish a tournament, with a reload and a restart", async (t) => {
  const server = await restartableServer(t);
  await withBrowsers(
    3,
    { url: `http://127.0.0.1:${server.port}/` },
    async ([openFirst, openSecond, openThird]) => {
      const teacher = await openFirst();
      await teacher.press("Clubs");
      await teacher.press("Make a club");
      await fill(teacher, "The club’s name", "Class <7b>");
      await fill(teacher, "Your name", "Ms Lee");
      await teacher.press("Make the club");
      const code = await until(async () => /[2-9A-Z]{4}-[2-9A-Z]{4}/.exec(await textOf(teacher))?.[0]);

      const ann = await openSecond();
      await ann.press("Clubs");
      await fill(ann, "Code or link", code.toLowerCase());
      await ann.press("Find the club");
      await ann.join("Ann", ["Your name", "Join"]);
      // As from the QR code.
      const bo = await openThird(`#hex=1&club=${code}`);
      await bo.join("=Bo", ["Your name", "Join"]);
      await teacher.sees("3 members");

      await teacher.activate("New tournament…", "More choices", "Rounds: less", "Rounds: less");
      await teacher.activate("Board: less", "Board: less", ...Array(4).fill("Minutes each: more"));
      await teacher.sees("2 rounds · 5 × 5");
      await teacher.activate("Announce it", "Players", "More", "Enter");
      await teacher.sees("3 players have entered");
      await teacher.activate("Start round 1");

      const players = [teacher, ann, bo];
      const first = await pairing(players);
      await first[2].sees("You have no opponent in this round, and get a point");
      await play(first, 0, 3);
      await first[1].page.reload();
      await first[1].stones(3);
      await play(first, 3, 5);
      await server.restart(() => first[2].sees("Trying again"));
      await play(first, 5, MOVES.length);
      await first[0].sees("Round 2 begins in");

      const second = await pairing(players);
      assert.notEqual(second[2], first[2], "nobody has two byes");
      await play(second, 0, MOVES.length);
      for (const player of players) await player.sees("First place");

      if (await teacher.control("Back to the club").count()) await teacher.press("Back to the club");
      await until(async () => /Your place/.test(await textOf(teacher)));
      if (!(await textOf(teacher)).includes("Buchholz")) await teacher.activate("Standings");
      const download = teacher.page.waitForEvent("download");
      await teacher.activate("More", "Save the results (CSV)");
      const rows = (await readFile(await (await download).path(), "utf8")).trim().split("\n").slice(1);
      const cells = rows.map((row) => row.split(","));
      assert.deepEqual(cells.map(([, name]) => name).sort(), ["'=Bo", "Ann", "Ms Lee"]);
      assert.equal(
        cells.reduce((sum, [, , points]) => sum + Number(points), 0),
        4,
        "two wins and two byes",
      );
    },
  );
});
