// A player who is cut off, who looks at another tab, or who has closed Hex.

import assert from "node:assert/strict";
import { test } from "node:test";

import { launchWithTabs, until, visit } from "./browser.js";
import { pushService } from "./push-service.js";
import { api, cable, excuseLostConnections, friend, serve } from "./server.js";

/** A tab of the site that does not run the game. */
const OTHER_TAB = "icon.svg";

/** Watches a game from a tab, and returns a way to ask whether the second seat is there. */
async function watch({ page }, port, id) {
  await page.evaluate((address) => {
    const socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify({ hello: { protocol: 2 } }));
    socket.onmessage = ({ data }) => (globalThis.present = JSON.parse(data).update.present);
  }, `ws://127.0.0.1:${port}/api/games/${id}/socket`);
  return () => page.evaluate("globalThis.present?.[1]");
}

function notificationTitles({ page }) {
  return page.evaluate(async () => {
    const registrations = await navigator.serviceWorker.getRegistrations();
    const lists = await Promise.all(registrations.map((registration) => registration.getNotifications()));
    return lists.flat().map(({ title }) => title);
  });
}

/**
 * Waits until `cause` has had a notification shown by one of that many workers. Chromium can lose one
 * if it is asked for the list meanwhile, so the workers are asked.
 */
async function untilShown(context, workerCount, cause) {
  const notifiers = () => context.serviceWorkers().filter((worker) => worker.url().endsWith("notifier.js"));
  await until(() => notifiers().length === workerCount);
  const inEach = (script) => Promise.all(notifiers().map((worker) => worker.evaluate(script)));
  await inEach(() => {
    const show = globalThis.registration.showNotification.bind(globalThis.registration);
    globalThis.registration.showNotification = (...parts) =>
      show(...parts).then(() => (globalThis.isShown = true));
  });
  const result = await cause();
  await until(async () => (await inEach("globalThis.isShown")).includes(true));
  return result;
}

/** Only a real press may open a window, so the address is taken from the worker. */
function pressedAddress(worker) {
  return worker.evaluate(async () => {
    const [notification] = await globalThis.registration.getNotifications();
    return new Promise((resolve) => {
      globalThis.clients.openWindow = resolve;
      globalThis.dispatchEvent(new globalThis.NotificationEvent("notificationclick", { notification }));
    });
  });
}

/** The seconds on a clock, whose owner is "Your" or "Ann’s". */
async function clockOf({ page }, owner) {
  const text = await page.locator("#controls").getByText(`${owner} clock:`).textContent();
  const [, minutes, seconds] = /(\d+):(\d\d)/.exec(text);
  return 60 * minutes + Number(seconds);
}

async function start(open, address) {
  const player = await open(address);
  await player.page.setViewportSize({ width: 960, height: 600 });
  return player;
}

test("while cut the mover's clock runs, and a hidden tab sends its move, is away, and is notified", async (t) => {
  const port = await serve(t);
  const service = await pushService(t);
  const site = await cable(t, port);
  const ann = await friend(port, "60+0");
  await visit({ site, start: launchWithTabs }, async (open, { context, faults }) => {
    await context.grantPermissions(["notifications"]);
    await service.inject(context);
    await context.addInitScript(() => {
      globalThis.wakeLocks = 0;
      // A tab's first, blank page lacks it.
      if (!globalThis.WakeLock) return;
      WakeLock.prototype.request = async () => ({ number: ++globalThis.wakeLocks, release() {} });
    });
    const other = await open(OTHER_TAB);
    const isBoThere = await watch(other, port, ann.id);
    const bo = await start(open, ann.invitation);
    await bo.join("Bo");
    await until(isBoThere);
    await ann.play("a1");
    await bo.stones(1);
    await bo.activate("Options", "Notifications");
    // This server's owner has not named the mock.
    await bo.sees("only while Hex is open");
    for (const name of ["Dismiss", "Close"]) await bo.press(name);

    site.cut();
    await bo.sees("The connection is lost");
    await bo.page.keyboard.type("c3\n");
    await bo.stones(2);
    const before = { ann: await clockOf(bo, "Ann’s"), bo: await clockOf(bo, "Your") };
    await until(async () => (await clockOf(bo, "Your")) < before.bo - 1);
    assert.equal(await clockOf(bo, "Ann’s"), before.ann);
    await bo.sees("Your clock is running");

    await other.page.bringToFront();
    await until(() => bo.page.evaluate("document.hidden"));
    site.mend();
    await until(async () => (await ann.state()).ply === 2);
    await until(async () => (await isBoThere()) === false);
    await other.page.evaluate(
      () => void navigator.serviceWorker.register("notifier.js", { scope: "notifier/page/" }),
    );
    await untilShown(context, 2, () => ann.play("b1"));
    assert.deepEqual(await notificationTitles(other), ["Your move · Ann"]);
    await until(async () => (await bo.page.title()) === "Your move · Hex");

    const wakeLocks = await bo.page.evaluate("wakeLocks");
    await bo.page.bringToFront();
    await until(isBoThere);
    assert.equal(await bo.page.evaluate("wakeLocks"), wakeLocks + 1);
    assert.equal(await bo.control("Dismiss").count(), 0, "a dismissed warning stays away");
    await until(async () => (await notificationTitles(other)).length === 0);

    // The move is made after the last frame that the browser gives.
    await bo.page.evaluate(() => {
      const move = () => document.querySelector("#board [data-key=d4]").click();
      document.addEventListener("visibilitychange", move, { once: true });
    });
    await other.page.bringToFront();
    await until(async () => (await ann.state()).ply === 4);
    excuseLostConnections(faults);
  });
});

test("a push arrives with Hex closed, in the player's language, and leads to the game", async (t) => {
  const service = await pushService(t);
  const port = await serve(t, "--push-service", service.origin);
  const site = { url: `http://127.0.0.1:${port}/` };
  const ann = await friend(port, "3d");
  await visit({ site, start: launchWithTabs }, async (open, { context }) => {
    await context.grantPermissions(["notifications"]);
    await service.inject(context);
    const other = await open(OTHER_TAB);
    const isBoThere = await watch(other, port, ann.id);
    const bo = await start(open, `?lang=de${ann.invitation}`);
    const sent = [];
    bo.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
    await bo.join("Bo", ["Dein Name", "Spielen"]);
    await bo.sees("Benachrichtigen, wenn du am Zug bist?");
    assert.equal(service.serverKey, undefined);
    await bo.press("Ja, gern");
    await until(() => sent.some((text) => text.includes(service.origin)));
    await bo.saved("notifies: true");
    await bo.page.close();
    await until(async () => (await isBoThere()) === false);

    await ann.play("a1");
    const message = await until(() => service.messages[0]);
    assert.deepEqual(JSON.parse(message), { game: ann.id, name: "Ann", text: "Dein Zug" });
    const worker = await untilShown(context, 1, () => service.deliver(context, other.page, message));
    assert.deepEqual(await notificationTitles(other), ["Dein Zug · Ann"]);

    const back = await start(open, (await pressedAddress(worker)).slice(site.url.length));
    back.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
    assert.deepEqual(await back.stones(1), ["a1, Blue"]);

    await back.activate("Options", "Notifications");
    await until(() => sent.includes('{"push":null}') && service.isUnsubscribed);
  });
});

test("a club's game that begins while Hex is closed is pushed, and opens", async (t) => {
  const service = await pushService(t);
  const port = await serve(t, "--push-service", service.origin);
  const site = { url: `http://127.0.0.1:${port}/` };
  const call = api(port);
  const { id, token } = await call("clubs", { club: "Club", name: "Ann" });
  const view = () => call(`clubs/${id}`, undefined, token);
  const act = (action) => call(`clubs/${id}/actions`, action, token);
  const { club, you } = await view();
  await act({ set_terms: { ...club.terms, clock: { days_per_move: 3 } } });
  await visit({ site, start: launchWithTabs }, async (open, { context }) => {
    await context.grantPermissions(["notifications"]);
    await service.inject(context);
    const other = await open(OTHER_TAB);
    const bo = await start(open, `#hex=1&club=${you.code}`);
    await bo.join("Bo", ["Your name", "Join"]);
    await bo.sees("2 members");
    await bo.activate(
      "Back",
      "Options",
      "Notifications",
      "Close",
      "Club",
      "Other terms…",
      "Send the challenge",
    );
    await until(async () => service.serverKey && (await view()).club.challenges.length > 0);
    await bo.saved("notifies: true");
    await bo.page.close();

    await act({ accept: (await view()).club.challenges[0].number });
    const { room, players } = (await view()).you.games[0];
    if (players[0] === you.member) await call(`games/${room}/moves`, { ply: 0, move: "a1" }, token);
    const message = await until(() => service.messages[0]);
    const worker = await untilShown(context, 1, () => service.deliver(context, other.page, message));
    assert.deepEqual(await notificationTitles(other), ["Your move · Ann"]);
    const back = await start(open, (await pressedAddress(worker)).slice(site.url.length));
    await back.sees(/move within/i);
  });
});
