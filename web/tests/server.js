// A real server, a way to it that can be cut, and a friend who plays without a browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { SITE } from "./browser.js";

/** Gives `action` what a test would: a way to clean up after it. */
export async function outsideTests(action) {
  const cleanups = [];
  try {
    await action({ after: (cleanup) => cleanups.push(cleanup) });
  } finally {
    await Promise.all(cleanups.map((cleanup) => cleanup()));
  }
}

export async function startServer(binary, flags) {
  const server = spawn(binary, flags);
  const exit = once(server, "exit");
  const [line] = await once(server.stdout, "data");
  const kill = () => {
    server.kill("SIGKILL");
    return exit;
  };
  return { port: Number(/:(\d+)/.exec(line)[1]), kill };
}

/** The server that `cargo test` has built, with the site. */
export async function restartableServer(t, ...moreFlags) {
  const { target_directory } = JSON.parse(
    execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"]),
  );
  const folder = await mkdtemp(join(tmpdir(), "hex-server-"));
  const flags = ["--data-dir", folder, "--site", SITE, ...moreFlags];
  const start = (port) =>
    startServer(join(target_directory, "debug", "hex-server"), ["--port", port, ...flags]);
  let server = await start(0);
  t.after(async () => {
    await server.kill();
    await rm(folder, { recursive: true });
  });
  const { port } = server;
  const restart = async (meanwhile) => {
    await server.kill();
    await meanwhile();
    server = await start(port);
  };
  return { port, restart };
}

export async function serve(t, ...moreFlags) {
  return (await restartableServer(t, ...moreFlags)).port;
}

/** Returns a way to call the server's HTTP routes. */
export function api(port) {
  return async (path, body, token) => {
    const headers = { Connection: "close", ...(token && { Authorization: `Bearer ${token}` }) };
    const request = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
    const response = await fetch(`http://127.0.0.1:${port}/api/${path}`, request);
    assert.ok(response.ok, await response.clone().text());
    return response.headers.get("Content-Type").includes("json") ? response.json() : response.text();
  };
}

/** A way to the server that can be cut. */
export async function cable(t, port) {
  const sockets = new Set();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    isCut = true;
    sockets.forEach((socket) => socket.destroy());
  };
  t.after(() => {
    cut();
    relay.close();
  });
  return { url: `http://127.0.0.1:${relay.address().port}/`, cut, mend: () => (isCut = false) };
}

/** Drops what the browser logs of each try while the cable is cut. */
export function excuseLostConnections(faults) {
  const others = faults.filter((fault) => !/WebSocket connection|net::ERR_/.test(fault));
  faults.splice(0, Infinity, ...others);
}

/** Ann, who makes a game on 7 × 7 and opens it, through the server's HTTP routes. */
export async function friend(port, clock) {
  const call = api(port);
  const { id, token } = await call("games", { size: 7, name: "Ann", clock });
  const state = () => call(`games/${id}`);
  const play = async (move) => call(`games/${id}/moves`, { ply: (await state()).ply, move }, token);
  return { id, invitation: `#hex=1&join=${id}`, state, play };
}
