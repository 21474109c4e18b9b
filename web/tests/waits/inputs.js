// The inputs, each of a usual size at scale 1.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

const cell = (column, row) => String.fromCharCode(97 + column) + (row + 1);
const nodes = (moves) => moves.map((move, ply) => `;${"BW"[ply % 2]}[${move}]`).join("");

/** The cells of a board in an order that depends on the seed alone. */
function shuffled(size, seed) {
  const random = () => (seed = (seed * 48_271) % 2_147_483_647);
  const cells = Array.from({ length: size * size }, (_, at) => cell(at % size, Math.floor(at / size)));
  const keys = new Map(cells.map((name) => [name, random()]));
  return cells.sort((one, other) => keys.get(one) - keys.get(other));
}

/** Moves on 19 × 19 that win for nobody: each side fills its half, and the last row stays empty. */
export function longGame(count) {
  const half = (at, left) => cell(left + (at % 9), Math.floor(at / 9));
  return Array.from({ length: count }, (_, ply) => half(Math.floor(ply / 2), 10 * (ply % 2)));
}

function collection(count) {
  const game = (number) =>
    `(;GM[11]SZ[13]PB[Ann]PW[No. ${number % 40}]DT[${2000 + (number % 25)}]RE[${"BW"[number % 2]}+]` +
    `${nodes(shuffled(13, number + 1).slice(0, 60))})`;
  return Array.from({ length: count }, (_, number) => game(number)).join("\n");
}

function study(count) {
  const line = (number) => `(${nodes(shuffled(13, number + 1).slice(0, 10))}C[A note on line ${number}.])`;
  return `(;GM[11]SZ[13]${Array.from({ length: count }, (_, number) => line(number)).join("")})`;
}

export function writeInputs(folder, scale) {
  const write = (name, text) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const [games, moves, lines] = [500 * scale, 32 * scale, 20 * scale];
  return {
    scale,
    folder,
    games,
    moves,
    library: write("library.sgf", collection(games)),
    game: write("game.sgf", `(;GM[11]SZ[19]${nodes(longGame(moves))})`),
    study: write("study.sgf", study(lines)),
  };
}
