// Members of a club who play without a browser, to fill its screens.

import { api } from "./server.js";

const NAMES = [
  "Ada",
  "Bruno",
  "Chiara",
  "Dmitri",
  "Émile",
  "さくら",
  "ليلى حسن",
  "김민준",
  "प्रिया",
  "Zoë",
  "ליאור",
  "Tomás",
];
/** On 7 × 7 the opener wins with the last move. */
const MOVES = "d4 c3 d3 e2 d2 c5 d5 e5 d1 c6 d6 c7 d7".split(" ");

export async function pupils(port, code) {
  const call = api(port);
  const members = [];
  for (const name of NAMES) members.push(await call("clubs/join", { code, name }));
  const own = async ({ id, token }) => (await call(`clubs/${id}`, undefined, token)).you;
  return {
    async enter() {
      for (const { id, token } of members) await call(`clubs/${id}/actions`, "enter", token);
    },

    /** Each game goes on to that many moves, and every later board to one more. */
    async play(moves) {
      const views = await Promise.all(members.map(own));
      const tokenOf = (member) => members[views.findIndex((view) => view.member === member)].token;
      const games = views.flatMap(({ member, games }) =>
        games.filter(({ players }) => players[0] === member),
      );
      for (const [board, { room, players }] of games.entries()) {
        const end = Math.min(moves + board, MOVES.length);
        for (let { ply } = await call(`games/${room}`); ply < end; ply++) {
          await call(`games/${room}/moves`, { ply, move: MOVES[ply] }, tokenOf(players[ply % 2]));
        }
      }
    },
  };
}
