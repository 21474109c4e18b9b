// A player in WebKitGTK, which has Safari's engine. Playwright drives only its own build of WebKit, so
// this one goes through WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder } from "selenium-webdriver";

import { sparePort, until } from "./browser.js";

export async function openInWebKit(t, url) {
  const port = await sparePort();
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  let driver;
  t.after(async () => {
    await driver?.quit().catch(() => {});
    server.kill();
  });
  await once(server, "spawn");
  const address = `http://127.0.0.1:${port}`;
  await until(() => fetch(`${address}/status`).catch(() => false));
  driver = await new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build();
  await driver.manage().window().setRect({ width: 640, height: 480 });
  await driver.get(url);
  return new Player(driver);
}

class Player {
  constructor(driver) {
    this.driver = driver;
  }

  /** The texts and middles of the elements that match. A fault on the loading screen fails the test at once. */
  async read(selector) {
    const [found, fault] = await this.driver.executeScript((selector) => {
      const describe = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const text = element.getAttribute("aria-label") ?? element.textContent;
        return { text, x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      };
      const fault = document.querySelector("#loading [role=alert]:not([hidden])")?.textContent;
      return [[...document.querySelectorAll(selector)].map(describe), fault];
    }, selector);
    assert.ok(!fault, fault);
    return found;
  }

  /** Clicks the thing once it has come to rest. */
  async hit(selector, matches = () => true) {
    const find = async () => (await this.read(selector)).find(({ text }) => matches(text));
    const { x, y } = await until(async () => {
      const before = await find();
      await sleep(300);
      return before && JSON.stringify(before) === JSON.stringify(await find()) && before;
    });
    await this.driver.actions().move({ x, y, duration: 0 }).pause(100).press().release().perform();
  }

  press(name) {
    return this.hit("#controls button[aria-disabled=false]", (text) => text === name);
  }

  click(cell) {
    return this.hit(`#board [data-key=${cell}]`);
  }

  type(text) {
    return this.driver.actions().sendKeys(text).perform();
  }

  async says(words) {
    const parts = await this.read("#controls, [aria-live]");
    return parts.some(({ text }) => text.includes(words));
  }

  sees(words) {
    return until(() => this.says(words)).catch(async (cause) => {
      const [controls] = await this.read("#controls");
      throw new Error(`never saw "${words}" in: ${controls?.text}`, { cause });
    });
  }

  /** As "a1, Blue" or "a2, empty". */
  async cells() {
    return (await this.read("#board button")).map(({ text }) => text);
  }

  /** Waits for that many stones, and returns them. */
  stones(count) {
    return until(async () => {
      const cells = await this.cells();
      const stones = cells.filter((name) => !name.endsWith("empty"));
      return cells.length > 0 && stones.length === count && stones;
    });
  }
}
