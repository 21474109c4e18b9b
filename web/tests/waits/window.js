// The game's own systems and screens, by its `drive` example. The frames are laid out, but not drawn.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { until } from "../browser.js";
import { timeScenes } from "./scenes.js";

class Player {
  constructor(binary, parent) {
    Object.assign(this, { binary, parent });
  }

  async send(command) {
    this.game.stdin.write(`${command}\n`);
    const answer = JSON.parse((await this.lines.next()).value);
    assert.equal(answer.Err, undefined, command);
    return answer.Ok;
  }

  async quit() {
    if (!this.game) return;
    await this.send("save");
    this.game.stdin.end();
    await once(this.game, "exit");
  }

  async restart(folder) {
    await this.quit();
    this.folder = folder || this.folder;
    this.game = spawn(this.binary, ["--data-dir", this.folder], { stdio: ["pipe", "pipe", "inherit"] });
    this.lines = createInterface(this.game.stdout)[Symbol.asyncIterator]();
    await this.send("look");
  }

  newDevice = () => this.restart(mkdtempSync(join(this.parent, "data-")));
  press = (name) => this.send(`press ${name}`);
  key = (name) => this.send(`key ${name}`);
  type = (text) => this.send(`type ${text}`);
  drop = (path) => this.send(`drop ${path}`);

  /** Runs frames until the screen is so. */
  awaits(isSo) {
    const ask = async () => isSo(JSON.parse(await this.send("look"))) || void (await this.send("wait 0"));
    return until(ask, 0);
  }

  sees = (words) => this.awaits(({ texts }) => new RegExp(words).test(texts.join(" ")));
  stones = (count) =>
    this.awaits(({ cells }) => Object.values(cells).filter(({ stone }) => stone).length === Number(count));

  async saves(button) {
    const files = () =>
      readdirSync(this.folder, { recursive: true }).filter((name) => /^exports./.test(name));
    const before = files();
    await this.press(button);
    await this.send("save");
    return join(this.folder, await this.awaits(() => files().find((name) => !before.includes(name))));
  }
}

export async function timeWindow(time, inputs, build) {
  const player = new Player(join(build, "examples", "drive"), inputs.folder);
  await player.newDevice();
  try {
    await timeScenes(time, player, inputs);
  } catch (error) {
    console.log("The window showed:", JSON.parse(await player.send("look")).texts.join(" | "));
    throw error;
  } finally {
    await player.quit();
  }
}
