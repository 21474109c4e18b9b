import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, launch, launchFirefox, visit } from "./browser.js";

/** Has the page count the calls of one of the browser's methods, in `calls`. */
function countCalls(context, type, method) {
  const wrap = ([type, method]) => {
    // A tab's first, blank page lacks some.
    if (!globalThis[type]) return;
    const original = globalThis[type].prototype[method];
    globalThis.calls = 0;
    globalThis[type].prototype[method] = function (...values) {
      globalThis.calls += 1;
      return original.apply(this, values);
    };
  };
  return context.addInitScript(wrap, [type, method]);
}

/** Makes moves with `move` until the game has a result. */
async function playToTheEnd(player, move) {
  for (let stones = 0; ; stones += 2) {
    await move(
      await player.page.locator("#board button", { hasText: "empty" }).first().getAttribute("data-key"),
    );
    const state = await player.page.waitForFunction((stones) => {
      if (/ won\./.test(document.querySelector("[aria-live]").textContent)) return "over";
      return (
        [...document.querySelectorAll("#board button")].filter((cell) => !/empty/.test(cell.textContent))
          .length >=
        stones + 2
      );
    }, stones);
    if ((await state.jsonValue()) === "over") return;
  }
}

for (const [name, start] of Object.entries({ Chromium: launch, Firefox: launchFirefox })) {
  test(`a whole game against the computer by mouse, and its review, in ${name}`, () =>
    visit({ start }, async (open, { context }) => {
      await countCalls(context, "AudioBufferSourceNode", "start");
      const player = await open("?new&size=5&opponent=ai&level=4&seed=1&count-positions&utm_source=mail");
      await player.stones(0);
      assert.equal(await player.page.evaluate("calls"), 0);
      await playToTheEnd(player, (cell) => player.click(cell));
      await player.hears("Hedgehog won. Vermilion joined left to right.");
      assert.ok((await player.page.evaluate("calls")) > 4);
      await player.press("Review");
      // With the swap every opening loses on this board, so the mark is no turning point.
      await player.sees("a1 was an inaccuracy");
      await player.sees("had lost by here at the latest");
      await player.page.goBack();
      await player.sees("Rematch");
      await player.page.goBack();
      await player.sees("Same device");
    }));
}

test("a hot-seat game by touch on a phone, with names, a drag and a pinch", () =>
  visit(PHONE, async (open, { context }) => {
    const player = await open("?size=5&opponent=human");
    await player.press("New game…");
    await player.page.getByRole("textbox", { name: "Player 1" }).fill("Åsa <b>");
    await player.sees("Åsa <b> opens");
    await player.press("Start");
    await player.stones(0);
    assert.equal(await player.page.evaluate(() => document.querySelector("canvas").width), 780);

    const device = await context.newCDPSession(player.page);
    const stroke = async (...steps) => {
      for (const [step, points] of [...steps, []].entries()) {
        const type = step === 0 ? "touchStart" : points.length ? "touchMove" : "touchEnd";
        await device.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: points.map((point, id) => ({ ...point, id })),
        });
        await player.frames(2);
      }
    };
    await stroke([await player.middleOf(player.cell("c3"))], [await player.middleOf(player.cell("a1"))]);
    await player.press("Confirm a1");
    for (const [played, cell] of ["b1", "a2", "b2", "a3", "b3", "a4", "b4", "a5"].entries()) {
      await player.stones(played + 1);
      await player.click(cell);
      await player.sees(`Confirm ${cell}`);
      await player.click(cell);
    }
    await player.hears("Åsa <b> won");

    const { x, y } = await player.middleOf(player.cell("c3"));
    const before = (await player.cell("c3").boundingBox()).width;
    await stroke(
      ...[30, 60].map((reach) => [
        { x: x - reach, y },
        { x: x + reach, y },
      ]),
    );
    await player.middleOf(player.cell("c3"));
    assert.ok(Math.abs((await player.cell("c3").boundingBox()).width / before - 2) < 0.1);
  }));

test("undo while the computer thinks, and a worker that dies", () =>
  visit({}, async (open) => {
    const player = await open("?new&size=13&opponent=ai&level=10&count-positions");
    await player.stones(0);
    // Typed together, so that the undo comes before any answer can.
    await player.page.keyboard.type("a1\n");
    await player.sees("Thinking");
    await player.page.keyboard.type("u");
    await player.hears("Went back");
    await player.stones(0);

    await player.page.workers()[0].evaluate(() => close());
    await player.click("m13");
    assert.ok((await player.stones(2)).includes("m13, Blue"));
  }));

test("a whole game through the page's own controls, as a screen reader uses them", () =>
  visit({}, async (open) => {
    const player = await open("?size=5&level=4&seed=1");
    await player.control("Play the computer").press("Enter");
    await player.hears("You: Blue, top to bottom.");
    const entry = player.page.getByRole("textbox", { name: "Type a move" });
    await playToTheEnd(player, async (cell) => {
      if (cell.startsWith("a")) await entry.fill(cell).then(() => entry.press("Enter"));
      else await player.cell(cell).dispatchEvent("click");
      await player.hears(`Blue played ${cell}.`);
    });
    await player.control("Rematch").press("Space");
    await player.hears("You: Vermilion");
  }));

test("a double click starts a game and plays no stone, and a reload comes back to a lesson", () =>
  visit({ viewport: { width: 768, height: 500 } }, async (open) => {
    const player = await open();
    const { x, y } = await player.middleOf(player.control("Same device"));
    await player.page.mouse.click(x, y);
    await player.sees("Player 1");
    await player.page.mouse.click(x, y);
    await player.page.keyboard.type("a1\n");
    await player.hears("Blue played a1");

    for (const name of ["Back", "Journey", "Play"]) await player.press(name);
    await player.click("c3");
    await player.press("Continue");
    await player.sees("step 2 of 3");
    await player.page.reload();
    await player.sees("step 2 of 3");
    await player.page.goBack();
    await player.sees("NEXT · CHAPTER 1");
  }));

test("a timed game keeps the screen awake, and pauses when the page is hidden", () =>
  visit({}, async (open, { context }) => {
    await countCalls(context, "WakeLock", "request");
    const player = await open("?opponent=human");
    for (const name of ["New game…", "More choices", "Clocks", "Start"])
      await player.control(name).press("Enter");
    await player.page.waitForFunction("calls === 1");
    // A headless page is never hidden by itself.
    await player.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await player.sees("The game is paused.");
  }));

test("a game in which nothing moves stops drawing", () =>
  visit({}, async (open, { context }) => {
    await countCalls(context, "WebGL2RenderingContext", "drawArrays");
    const player = await open("?new&size=5&opponent=human");
    await player.stones(0);
    const drawsIn = async (frames) => {
      await player.page.evaluate("calls = 0");
      await player.frames(frames);
      return player.page.evaluate("calls");
    };
    assert.ok((await player.page.evaluate("calls")) > 0);
    for (let tries = 0; await drawsIn(20); tries += 1) assert.ok(tries < 4, "it never came to rest");
  }));

test("a review shares its positions with other workers, and lets them go", () =>
  visit({}, async (open) => {
    const player = await open("?new&size=9&opponent=human");
    await player.stones(0);
    await player.page.keyboard.type("e5\nd7\nf6\nf3\nd4\ne2\nc3\ng7\ne7\nc6\nf7\nf5\n");
    await player.stones(12);
    for (const name of ["More", "Resign…", "Player 1 resigns"]) await player.press(name);
    const cores = await player.page.evaluate(() => navigator.hardwareConcurrency);
    const started = [];
    player.page.on("worker", (worker) => started.push(worker));
    await player.press("Review");
    await player.sees("Look deeper");
    assert.equal(started.length, Math.min(cores - 1, 3));
    while (player.page.workers().length > 1) await player.frames(2);
  }));
