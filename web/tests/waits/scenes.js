// What a player does, in the same steps for the window and the page.

/**
 * A player has `press`, `key`, `type`, `drop`, `sees`, `stones`, `saves` (press a button and wait for its
 * file), `restart` and `newDevice`.
 */
export async function timeScenes(time, player, inputs) {
  await timeLibrary(time, player, inputs);
  await timeBesideLibrary(time, player, inputs);
  await player.newDevice();
  await timeGame(time, player, inputs);
  await player.newDevice();
  await timeStudy(time, player, inputs);
}

/** Steps are a method's name and its argument, separated by semicolons. */
async function take(player, steps) {
  for (const step of steps.split("; ")) {
    const [verb, ...words] = step.split(" ");
    await player[verb](words.join(" "));
  }
}

const count = (number) => number.toLocaleString("en").replace(",", ",?");

async function timeLibrary(time, player, { library, games }) {
  const scene = (what, steps) => time(what, () => take(player, steps));
  await scene("a key that does nothing", "key End");
  await scene("importing 500 games", `drop ${library}; sees Which player`);
  await take(player, "press Ann");
  await scene("starting with them", "restart; sees Same device|in your library");
  await scene("listing them", `press Games; sees ${count(games)} in your library`);
  await scene("their insights", "press Insights; sees won ");
  await take(player, "press List; press Filter");
  await scene("filtering them", `press Result: Lost; sees Show ${count(games / 2)} games`);
  await take(player, "press Result: Any; key Escape; press More");
  await scene("exporting them", "saves Export all games");
  await take(player, "press More; press Backup…");
  let backup;
  await time("a backup", async () => (backup = await player.saves("Back up everything")));
  await player.newDevice();
  await scene("restoring it", `drop ${backup}; sees Restore this backup; press Restore; sees is restored`);
}

/** The rest of the game, on a device that has the library. */
async function timeBesideLibrary(time, player, { games }) {
  const scene = (what, steps) => time(what, () => take(player, steps));
  await scene("the journey’s map", "press Journey; sees Your two edges");
  await scene("a lesson", "press Play; sees Hint");
  await take(player, "press Back; press Back");
  await scene("the puzzles", "press Puzzles; press Next puzzle; sees Find a move");
  await take(player, "press Back; press Back");
  await scene("today’s goals", "press Today; sees Boards and stones");
  await take(player, "press Back; press Same device");
  await scene("a move", "type e5; key Enter; stones 1");
  await take(player, "type d7; key Enter; stones 2");
  await scene("a hint", "press Hint; sees Press Hint again");
  await take(player, "press Back; press Games; press More; press New analysis board…");
  await take(player, `${"press Board size: more; ".repeat(4)}press Start`);
  await scene("the explorer", `press Best moves; sees Show ${count(games)} games`);
  await scene("a move in it", "type a1; key Enter; stones 1");
  await scene("a step back in it", `key Home; sees Show ${count(games)} games`);
}

async function timeGame(time, player, { game, moves }) {
  const scene = (what, steps) => time(what, () => take(player, steps));
  await scene("opening a game of 32 moves", `drop ${game}; sees Which player`);
  await take(player, `press Neither; stones ${moves}`);
  await scene("a step while it is reviewed", `key ArrowLeft; stones ${moves - 1}`);
  await take(player, "key End");
  await scene("its analysis board", "press Mode: Analysis; sees Best moves");
  await take(player, "press Best moves");
  await scene("a move while the engine thinks", `type j19; key Enter; stones ${moves + 1}`);
  await scene("taking that back", `press Undo; stones ${moves}`);
  await take(player, "press More; press Export…");
  await scene("its picture", "saves Save a picture (PNG)");
}

async function timeStudy(time, player, { study }) {
  const scene = (what, steps) => time(what, () => take(player, steps));
  await scene("opening a study of 200 moves", `drop ${study}; sees Which player`);
  await take(player, "press Neither; press Mode: Analysis");
  await scene("a step in it", "key ArrowLeft; stones 9");
  await scene("a new variation", "key Home; type g7; key Enter; stones 1");
}
