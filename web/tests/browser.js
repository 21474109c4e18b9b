// A plain file host and a player in Chromium. The player finds controls by their accessible names,
// and then uses the real mouse or a finger on the canvas.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

export const SITE = fileURLToPath(new URL("../../dist/web", import.meta.url));
const SUB_PATH = "/some/where/";
// No type for wasm, as on the plainest hosts.
export const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
/** A page that shares the site's storage, and does not start the game. */
export const BLANK = "blank.html";

/** To Chromium, a name for this machine that is not known to be safe, like a server in a classroom. */
export const CLASSROOM = "classroom.test";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export async function host() {
  const site = { folder: SITE };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(SUB_PATH.length) || "index.html";
    if (name === BLANK) {
      response.writeHead(200, { "Content-Type": TYPES[".html"] });
      response.end('<!doctype html><link rel="icon" href="data:," />');
      return;
    }
    const body = path.startsWith(SUB_PATH) && (await readFile(join(site.folder, name)).catch(() => false));
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, close });
}

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** An ordinary Firefox, over WebDriver BiDi. Playwright after 1.64 sends commands that its ESR lacks. */
export function launchFirefox() {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox", "firefox-esr"),
    firefoxUserPrefs: { "webgl.force-enabled": true },
  });
}

export function launch(scale = 1, flags = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: [
      `--force-device-scale-factor=${scale}`,
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      `--host-resolver-rules=MAP ${CLASSROOM} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
      ...flags,
    ],
  });
}

/** For a program that cannot be asked which port it has chosen. */
export async function sparePort() {
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = spare.address();
  await once(spare.close(), "close");
  return port;
}

/**
 * A Chromium whose tabs are really hidden when another is in front. Playwright keeps every tab visible,
 * except in the own profile of a browser that it only connects to.
 */
export async function launchWithTabs(scale) {
  const port = await sparePort();
  const owner = await launch(scale, [`--remote-debugging-port=${port}`]);
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true });
  return { newContext: async () => browser.contexts()[0], close: () => owner.close() };
}

/** Asks until the answer is true, and returns it. It needs no frames, which a hidden tab has not. */
export async function until(ask, pauseMs = 100) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(pauseMs)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`never true: ${ask}`);
}

function textsOf(page) {
  const texts = page.locator("#controls > *").allTextContents();
  return Promise.race([texts.then((all) => all.join(" | "), String), sleep(5000, "nothing in time")]);
}

/**
 * Runs `play` with a way to open tabs, then checks that none logged an error or left the site. They may also
 * ask the `mocked` origins, which the test answers for.
 */
export async function visit({ start = launch, site: given, mocked = [], ...options }, play) {
  const [site, browser] = await Promise.all([given ?? host(), start(options.deviceScaleFactor)]);
  try {
    const context = await browser.newContext({ viewport: { width: 960, height: 600 }, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    // For a tab that names no icon, the browser looks for one by itself.
    const isFault = (message) =>
      message.type() === "error" && !message.location().url.endsWith("/favicon.ico");
    context.on("console", (message) => isFault(message) && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    const origins = [new URL(site.url).origin, ...mocked];
    context.on("request", (request) => {
      if (!origins.some((origin) => request.url().includes(origin))) faults.push(request.url());
    });
    const open = async (address = "") => {
      const player = new Player(await context.newPage(), options.hasTouch);
      await player.page.goto(site.url + address);
      return player;
    };
    try {
      await play(open, { site, context, faults });
    } catch (error) {
      for (const page of context.pages()) console.log("A tab showed:", await textsOf(page));
      throw error;
    }
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
    if (!given) site.close();
  }
}

/** A script for the page, which then draws nothing, so that a frame's time is the game's own. */
export function leaveOutDrawing() {
  const draws = ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"];
  for (const call of [...draws, "clear", "clearBufferfv", "blitFramebuffer"]) {
    WebGL2RenderingContext.prototype[call] = () => {};
  }
}

/** Has the page take the browser for Safari. */
export function poseAsSafari(context) {
  return context.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  });
}

/** Stores texts by key as version 1 of the database did, and keeps it open as a tab of that release would. */
export function storeAsVersion1(page, texts) {
  return page.evaluate(async (texts) => {
    const request = indexedDB.open("hex", 1);
    request.onupgradeneeded = () => {
      const textTable = request.result.createObjectStore("texts");
      const stampTable = request.result.createObjectStore("stamps");
      for (const [key, text] of Object.entries(texts)) {
        textTable.put(text, key);
        stampTable.put(`${Date.now()}-${Math.random()}`, key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    globalThis.oldDatabase = request.result;
    request.result.onversionchange = () => request.result.close();
  }, texts);
}

/** Every stored text by its key, read without the page's own code. */
export function storedTexts(page) {
  return page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("hex"));
    const table = database.transaction("texts").objectStore("texts");
    const [keys, texts] = await Promise.all([answer(table.getAllKeys()), answer(table.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, place) => [key, texts[place]]));
  });
}

class Player {
  constructor(page, byTouch) {
    Object.assign(this, { page, byTouch });
  }

  control(name) {
    return this.page.locator("#controls").getByRole("button", { name, exact: true });
  }

  /** Takes the free seat of the invitation that is on show. */
  async join(name, [field, button] = ["Your name", "Play"]) {
    await this.page.getByRole("textbox", { name: field }).fill(name);
    await this.press(button);
  }

  cell(name) {
    return this.page.locator(`#board [data-key=${name}]`);
  }

  /** Waits until the thing has come to rest, and returns its middle. */
  async middleOf(locator) {
    for (let before; ; await this.frames(3)) {
      const box = await locator.boundingBox();
      if (before && JSON.stringify(box) === before)
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      before = box && JSON.stringify(box);
    }
  }

  async hit(locator) {
    const { x, y } = await this.middleOf(locator);
    if (this.byTouch) return this.page.touchscreen.tap(x, y);
    await this.page.mouse.move(x, y);
    await this.frames(2);
    await this.page.mouse.click(x, y);
  }

  press(name) {
    return this.hit(this.control(name).and(this.page.locator("[aria-disabled=false]")));
  }

  /** As a screen reader presses, so that a control need not be scrolled to. */
  async activate(...names) {
    for (const name of names) {
      await this.control(name).and(this.page.locator("[aria-disabled=false]")).last().dispatchEvent("click");
      await this.frames(4);
    }
  }

  click(cell) {
    return this.hit(this.cell(cell));
  }

  /** Presses a button that opens the file picker, and chooses a file by its path or its contents. */
  async choose(button, file) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(button);
    await (await chooser).setFiles(file);
  }

  /** Waits until the screen has been laid out for the new window. */
  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    await this.page.waitForFunction(
      ([width, height]) =>
        document.querySelector("canvas").width / devicePixelRatio === width && innerHeight === height,
      [width, height],
    );
    await this.frames(5);
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }

  sees(text) {
    return this.page.locator("#controls").getByText(text).first().waitFor({ state: "attached" });
  }

  hears(text) {
    return this.page.locator("[aria-live]").getByText(text).first().waitFor({ state: "attached" });
  }

  /** Waits for that many stones, and returns them as "a1, Blue". */
  async stones(count) {
    const found = await this.page.waitForFunction((count) => {
      const cells = [...document.querySelectorAll("#board button")].map((cell) => cell.textContent);
      const stones = cells.filter((name) => !name.endsWith("empty"));
      return cells.length > 0 && stones.length === count && stones;
    }, count);
    return found.jsonValue();
  }

  /** Waits until a stored text has these words. */
  async saved(words) {
    const isStored = async (words) => {
      const names = JSON.parse(await globalThis.hexPage.list("games")).map(([name]) => `games/${name}`);
      const texts = await Promise.all([...names, "settings.ron"].map((key) => globalThis.hexPage.read(key)));
      return texts.some((text) => text?.includes(words));
    };
    for (
      const deadline = Date.now() + PATIENCE_MS;
      !(await this.page.evaluate(isStored, words));
      await this.frames(2)
    ) {
      assert.ok(Date.now() < deadline, `${words} was never saved`);
    }
  }
}
