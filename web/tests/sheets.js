// Draws every screen of the built site at four sizes and in both themes, on contact sheets in dist/sheets.
// Run it with `npm run sheets --prefix web`. Words after `--` choose among the sheets, such as "phone dark club".
// A language's code among them, such as "ja", draws them in that.

import { mkdir, readdir } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { until, visit } from "./browser.js";
import { pupils } from "./pupils.js";
import { cable, excuseLostConnections, friend, outsideTests, serve } from "./server.js";

const FOLDER = fileURLToPath(new URL("../../dist/sheets/", import.meta.url));
// The window, the screens in a row, and each one's width on the sheet.
const SIZES = {
  phone: [390, 844, 6, 320],
  sideways: [844, 390, 3, 640],
  laptop: [1280, 720, 3, 640],
  large: [1920, 1080, 3, 640],
};
const CODES = await readdir(new URL("../../assets/text", import.meta.url));
const WORDS = process.argv.slice(2).filter((word) => !CODES.includes(word));
const LANGUAGE = process.argv.slice(2).find((word) => CODES.includes(word)) ?? "en";
const OPENING = "e5 d7 f6 f3 d4 e2 c3 g7 e7 c6 f7 f5";

/**
 * Each scene is a name and the steps from the one before: a control, `>moves` to type, `?text` to await, or a
 * function that is given the player.
 */
const SOLO_SCENES = [
  ["first start", []],
  ["new game", ["New game…"]],
  ["more choices", ["More choices"]],
  ["the swap", ["Close", "Same device", `>${OPENING.slice(0, 2)}`, "?Take over"]],
  ["the coach", [`>${OPENING.slice(3)}`, "Coach", "?being cut off"]],
  ["a blunder", [">a1", "?blunder", "Show me"]],
  ["menu", ["Keep it", "Coach", "More"]],
  ["result", ["Resign…", "Player 1 resigns", "?Rematch"]],
  ["review", ["Review", "?TURNING POINT|was a"]],
  ["analysis", ["Back", "More", "Analyse", "?to move"]],
  ["options", ["More", "Options"]],
  ["first screen", ["Close", "Back", "Back"]],
  ["journey", ["Journey"]],
  ["a rival's home", ["More", "Beaver’s river"]],
  ["challenge", ["Challenge: Two sluices", "Play"]],
  ["lesson", ["Back", "1. Your two edges", "Play"]],
  ["puzzles", ["Back", "Back", "Puzzles"]],
  ["puzzle", ["Next puzzle"]],
  ["today", ["Back", "Back", "Today"]],
  ["boards and stones", ["Boards and stones", "Board: Marble"]],
  ["progress", ["Back", "Back", "Your progress", "Players on this device"]],
  ["library", ["Close", "Back", "Games", "?in your library"]],
  ["backup", ["More", "Backup…"]],
  ["invitation", ["Close", "Back", "Online"]],
  ["by links", ["Create the invitation", ">c3", "Send your move"]],
  ["languages", ["Close", "Back", "Options", "Language: English"]],
  ["about", ["Close", "More", "About"]],
  ["clubs", ["Close", "Clubs"]],
];

function clubScenes(port) {
  let others;
  const fill = (name, text) => (player) => player.page.getByRole("textbox", { name }).fill(text);
  const letIn = async ({ page }) => {
    const code = async () => /[2-9A-Z]{4}-[2-9A-Z]{4}/.exec(await page.locator("#controls").textContent());
    others = await pupils(port, (await until(code))[0]);
  };
  return [
    [
      "a new club",
      ["Clubs", "Make a club", fill("The club’s name", "Class 7b"), fill("Your name", "Teacher")],
    ],
    ["an empty club", ["Make the club", "?Projector"]],
    ["the lobby", [letIn, "?13 members"]],
    ["the code", ["Projector"]],
    ["a task", ["Back", "Set a task…"]],
    ["stars", ["Your two edges", "Class progress", "Keep members’ progress with the club"]],
    ["a new tournament", ["Back", "New tournament…", "More choices", ...Array(3).fill("Rounds: less")]],
    ["entries", ["Announce it", () => others.enter(), "?12 players"]],
    ["a round", ["Start round 1", "?Round 1 of", () => others.play(5)]],
    ["the projector", ["Projector", "?Board with"]],
    [
      "the podium",
      [() => others.play(Infinity), "?Final standings", ({ page }) => page.waitForTimeout(4000)],
    ],
    ["standings", ["Back", "Standings"]],
  ];
}

function onlineScenes(port, wire) {
  let ann;
  const invite = (clock) => async (player) => {
    ann = await friend(port, clock);
    await player.page.evaluate((invitation) => (location.hash = invitation), ann.invitation);
  };
  const join = (player) => player.join("Bo");
  const play = (move, ply) => async () => {
    await until(async () => (await ann.state()).ply === ply);
    await ann.play(move);
  };
  return [
    ["an invitation", [invite("3d"), "?Ann"]],
    ["a game over days", [join, "?Ann", play("d4", 0), (player) => player.stones(1), ">c3"]],
    ["trying lines", ["Try lines", ">e2 d3 e3"]],
    ["a premove", [invite("10+5"), join, play("d4", 0), (player) => player.stones(1), ">c3", ">e5"]],
    [
      "a cut connection",
      [
        play("e2", 2),
        (player) => player.stones(4),
        play("b6", 4),
        (player) => player.stones(5),
        wire.cut,
        "?connection is lost",
        ">a7",
      ],
    ],
    ["games under way", ["Back"]],
  ];
}

/** Each kind of sheet gives its scenes, and the site that they need if a file host will not do. */
const KINDS = {
  solo: () => ({ scenes: SOLO_SCENES }),
  async club(run) {
    const port = await serve(run);
    return { scenes: clubScenes(port), site: { url: `http://127.0.0.1:${port}/` } };
  },
  async online(run) {
    const port = await serve(run);
    const site = await cable(run, port);
    return { scenes: onlineScenes(port, site), site };
  },
};

async function take(player, step) {
  if (typeof step === "function") return step(player);
  if (step.startsWith("?")) return player.sees(new RegExp(step.slice(1)));
  if (step.startsWith(">")) return player.page.keyboard.type(`${step.slice(1).replaceAll(" ", "\n")}\n`);
  return player.activate(step);
}

/** The steps go by English names, so the browser changes its language for each picture. */
async function speak(player, code) {
  await player.page.evaluate((code) => {
    Object.defineProperty(navigator, "languages", { value: [code], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, code);
  await player.page.waitForFunction((code) => document.documentElement.lang === code, code);
}

async function draw(kind, size, theme, run) {
  const [width, height, abreast, shown] = SIZES[size];
  const stem = `${FOLDER}${kind}-${size}-${theme.toLowerCase()}-${LANGUAGE}`;
  const { scenes, site } = await KINDS[kind](run);
  await visit({ site, viewport: { width, height } }, async (open, { context, faults }) => {
    const player = await open("?seed=1&count-positions");
    for (const step of ["Options", `Theme: ${theme}`, "Close"]) await take(player, step);
    const figures = [];
    for (const [name, steps] of scenes) {
      for (const step of steps) await take(player, step);
      await speak(player, LANGUAGE);
      await player.page.waitForTimeout(900);
      await player.frames(3);
      const path = `${stem}/${name.replaceAll(" ", "-")}.png`;
      const picture = (await player.page.screenshot({ path })).toString("base64");
      await speak(player, "en");
      figures.push(`<div>${name}<br><img width=${shown} src="data:image/png;base64,${picture}"></div>`);
    }
    const sheet = await context.newPage();
    const style = `display:grid;grid-template-columns:repeat(${abreast},auto);gap:8px;width:fit-content;font:14px sans-serif`;
    await sheet.setContent(`<body style="${style}">${figures.join("")}`);
    await sheet.screenshot({
      path: `${stem}.png`,
      fullPage: true,
    });
    excuseLostConnections(faults);
  });
}

await mkdir(FOLDER, { recursive: true });
for (const kind of Object.keys(KINDS)) {
  for (const size of Object.keys(SIZES)) {
    for (const theme of ["Dark", "Light"]) {
      const isChosen = WORDS.every((word) => [kind, size, theme.toLowerCase()].includes(word));
      if (isChosen) await outsideTests((run) => draw(kind, size, theme, run));
    }
  }
}
console.log(`The sheets are in ${FOLDER}`);
