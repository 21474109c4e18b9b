import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { api, startServer } from "../server.js";
import { longGame } from "./inputs.js";

const TOURNAMENT = {
  name: "",
  format: { swiss: { rounds: 4 } },
  games: { size: 7, rules: { swap: "Sides", pass: false }, clock: { minutes: 3, increment: 3 }, rated: true },
  enters_everyone: false,
};

async function timeGame(time, port, moves) {
  const call = api(port);
  const { id, token } = await call("games", { size: 19 });
  const tokens = [token, (await call(`games/${id}/join`, {})).token];
  const play = (move, ply) => call(`games/${id}/moves`, { ply, move }, tokens[ply % 2]);
  for (const [ply, move] of longGame(moves).entries()) await play(move, ply);
  await time("a move", () => play("j19", moves));
  await time("a game’s state", () => call(`games/${id}`));
  await time("a game’s record", () => call(`games/${id}/sgf`));
}

async function timeClub(time, port, members) {
  const call = api(port);
  const { id, token } = await call("clubs", { club: "Class", name: "Teacher" });
  const ask = (path, body, as = token) => call(`clubs/${id}${path}`, body, as);
  const { code } = (await ask("")).you;
  const join = (number) => call("clubs/join", { code, name: `Pupil ${number}` });
  const pupils = [];
  while (pupils.length < members - 1) pupils.push(await join(pupils.length));
  await time("joining a club of 40", () => join(pupils.length));
  await time("the club’s state", () => ask(""));
  await ask("/actions", { announce_tournament: TOURNAMENT });
  for (const pupil of pupils) await ask("/actions", "enter", pupil.token);
  await time("starting its tournament", () => ask("/actions", "start_tournament"));
  await time("the standings", () => ask("/tournaments/1"));
  await time("the results as CSV", () => ask("/tournaments/1/csv"));
  await time("the games as SGF", () => ask("/tournaments/1/sgf"));
}

export async function timeServer(time, { folder, games, moves, scale }, build) {
  const binary = join(build, "hex-server");
  const flags = ["--data-dir", folder, "--games-per-address", "10000", "--requests-per-second", "100000"];
  let server = await startServer(binary, ["--port", "0", ...flags]);
  try {
    const create = () => api(server.port)("games", { size: 13 });
    for (let made = 1; made < games; made++) await create();
    await time("a new game beside 500", create);
    await timeGame(time, server.port, moves);
    await timeClub(time, server.port, 40 * scale);
    await time("a backup", () => execFileSync(binary, [...flags, "--backup", join(folder, "backup.sqlite")]));
    await server.kill();
    await time(
      "starting after a kill",
      async () => (server = await startServer(binary, ["--port", "0", ...flags])),
    );
  } finally {
    await server.kill();
  }
}
