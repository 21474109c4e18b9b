// The built site in Chromium. The calls that draw are left out, since without a GPU they would hide all else.

import { join } from "node:path";

import { leaveOutDrawing, visit } from "../browser.js";
import { timeScenes } from "./scenes.js";

export function timePage(time, inputs) {
  return visit({ viewport: { width: 1280, height: 720 } }, async (open, { site, context }) => {
    await context.addInitScript(leaveOutDrawing);
    const tab = await open();
    const { page } = tab;
    const devTools = await context.newCDPSession(page);
    const press = (name) => tab.control(name).last().dispatchEvent("click");
    const restart = async () => {
      await page.goto("about:blank");
      await page.goto(site.url);
      await tab.sees("Same device");
    };
    const player = {
      restart,
      press: (name) => press(name).then(() => tab.frames(2)),
      key: (name) => page.keyboard.press(name).then(() => tab.frames(2)),
      type: (text) => page.keyboard.type(text),
      sees: (words) => tab.sees(new RegExp(words)),
      stones: (count) => tab.stones(Number(count)),
      async drop(path) {
        const data = { items: [], files: [path], dragOperationsMask: 1 };
        for (const type of ["dragEnter", "dragOver", "drop"]) {
          await devTools.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
        }
      },
      async saves(button) {
        const [download] = await Promise.all([page.waitForEvent("download"), press(button)]);
        const path = join(inputs.folder, download.suggestedFilename());
        await download.saveAs(path);
        return path;
      },
      async newDevice() {
        await page.goto("about:blank");
        const origin = new URL(site.url).origin;
        await devTools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
        await restart();
      },
    };
    await tab.sees("Same device");
    await timeScenes(time, player, inputs);
  });
}
