import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { longGame } from "./inputs.js";

export async function timeCommandLine(time, { game, library, study, moves, scale }, build) {
  const run = (words, input) => () =>
    execFileSync(join(build, "hex-cli"), words, { input, stdio: "pipe", maxBuffer: Infinity });
  await time("starting", run(["--version"]));
  await time("showing a game", run(["show", game]));
  await time("showing a library’s first game", run(["show", library]));
  await time("converting a library to SGF", run(["convert", library, "--to", "sgf"]));
  for (const format of ["hexworld", "svg", "png"]) {
    await time(`converting a game to ${format}`, run(["convert", game, "--to", format]));
  }
  await time("converting a study to a page", run(["convert", study, "--to", "html"]));
  await time("analysing a game for 1 s", run(["analyse", game, "--time", "1"]));
  await time("solving a game for 1 s", run(["solve", game, "--time", "1"]));
  await time("a connection for 1 s", run(["connects", game, "a1", "bottom", "--time", "1"]));
  await time("reviewing a game for 1 s", run(["review", game, "--time", "1"]));
  const plays = longGame(moves).map((move, ply) => `play ${"bw"[ply % 2]} ${move}\n`);
  await time(
    "a game by HTP, and a move",
    run(["htp", "--level", "5"], `boardsize 19\n${plays.join("")}genmove b\n`),
  );
  await time("a match of 2 games", run(["match", ...matchFlags(build), "--games", String(2 * scale)]));
}

function matchFlags(build) {
  const engine = `'${join(build, "hex-cli")}' htp --level 3`;
  return [engine, engine, "--size", "9"];
}
