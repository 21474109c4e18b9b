// Networks that fail, and hosts without HTTPS.

import assert from "node:assert/strict";
import { connect } from "node:net";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { BLANK, CLASSROOM, host, until, visit } from "./browser.js";
import { cable, friend, serve } from "./server.js";

test("a file that fails or never comes is told, and another try keeps the link", () =>
  visit({ locale: "de" }, async (open, { site, context, faults }) => {
    const { page } = await open(BLANK);
    let broken;
    let fail = (route) => route.fulfill({ status: 429 });
    await context.route(
      (url) => url.pathname.endsWith(`/${broken}`),
      (route) => fail(route),
    );
    const alert = page.getByRole("alert").filter({ visible: true });
    for (broken of ["worker.js", "hex_worker.js", "hex_bg.wasm", "hex.js"]) {
      await page.goto(site.url);
      await alert.getByText("Hex konnte nicht geladen werden").waitFor();
    }

    broken = "hex_bg.wasm";
    fail = () => {};
    await page.clock.install();
    await page.goto(site.url + BLANK);
    await page.goto(`${site.url}#7,c3`, { waitUntil: "commit" });
    await page.getByText("Verbinde deine beiden Ränder").waitFor();
    await until(() => page.clock.runFor(31_000).then(() => alert.isVisible()));
    broken = undefined;
    await alert.getByRole("link").click();
    await page.locator("#board").getByText("c3, Blau").waitFor({ state: "attached" });
    faults.splice(0, Infinity, ...faults.filter((fault) => !/status of 429|MIME type/.test(fault)));
  }));

test("over plain HTTP two tabs keep both their moves, and a long text is copied whole", async (t) => {
  const files = await host();
  t.after(files.close);
  const site = { url: files.url.replace("127.0.0.1", CLASSROOM) };
  await visit({ site }, async (open) => {
    const first = await open("?new&size=7&opponent=human");
    assert.equal(await first.page.evaluate("isSecureContext"), false);
    await first.click("c3");
    await first.saved("B[c3]");
    const second = await open();
    await second.press("Continue · move 2");
    await second.stones(1);
    await Promise.all([first.page.keyboard.type("d4\n"), second.page.keyboard.type("e5\n")]);
    await Promise.all([first.saved("W[d4]"), first.saved("W[e5]")]);
    await second.page.close();

    const long = "(;GM[11]C[é])\n".repeat(1000);
    await first.page.evaluate((text) => globalThis.hexPage.copy(text, "It is copied"), long);
    await first.sees("It is copied");
    await first.activate("Options", "Notifications", "Close");
    await first.sees("Notifications need a site with HTTPS");
    const { page } = await open(BLANK);
    await page.setContent("<textarea></textarea>");
    await page.getByRole("textbox").press("Control+V");
    assert.equal(await page.getByRole("textbox").inputValue(), long);
  });
});

test("a line to another site's server dials only once that answers, and says when it is full", async (t) => {
  const port = await serve(t, "--connections", "4");
  const wire = await cable(t, port);
  const { id } = await friend(port);
  await visit({}, async (open, { site, faults }) => {
    site.folder = fileURLToPath(new URL("../page", import.meta.url));
    const { page } = await open(BLANK);
    let dials = 0;
    let questions = 0;
    page.on("websocket", () => (dials += 1));
    page.on("requestfailed", () => (questions += 1));
    const address = `${wire.url.replace("http", "ws")}api/games/${id}/socket`;
    await page.evaluate(async (address) => {
      const { openLine } = await import("./lines.js");
      const hear = (text, fault) => (globalThis.heard = fault ?? "text");
      openLine(address, '{"hello":{"protocol":2}}', [15_000, 50, 200], hear);
    }, address);
    const hears = (event) => until(async () => (await page.evaluate("globalThis.heard")) === event);
    await hears("text");

    wire.cut();
    await hears("no-answer");
    await until(() => questions >= 3);
    const crowd = [];
    await until(async () => {
      crowd.push(connect(port, "127.0.0.1").on("error", () => {}));
      return crowd.length >= 4 && (await fetch(`http://127.0.0.1:${port}/health`)).status === 429;
    });
    wire.mend();
    await hears("full");
    assert.equal(dials, 1);
    crowd.forEach((socket) => socket.destroy());
    await hears("text");
    faults.splice(
      0,
      Infinity,
      ...faults.filter((it) => !it.includes(wire.url) && !/Failed to load/.test(it)),
    );
  });
});
