// The address, and the browser's Back button. The history has one entry for each screen on the way
// to the present one.

import { report } from "./events.js";

const FLAGS = ["size", "rules", "opponent", "level", "first", "seed", "clock", "lang"];
const SCREENS_KEY = `hex ${address()} screens`;
/** The screens pass through lesser depths on their way, as at a start. */
const SETTLING_MS = 400;

let depth = Number(history.state?.depth ?? 0);
let wanted = depth;
let isRewinding = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

export function address() {
  return location.origin + location.pathname;
}

/** A friend's link is taken whole, since its site may be its server. */
function position() {
  if (location.hash.startsWith("#hex=")) return address() + location.hash;
  return /^#\d/.test(location.hash) ? location.hash : "";
}

/**
 * Storage may be forbidden, and then a reload starts at the first screen.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withSessionStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/**
 * A press on a notification names a room or a club that this browser has a place in.
 * @param {URLSearchParams} query
 */
function pressed(query) {
  if (query.has("room")) return JSON.stringify([{ Room: [query.get("room"), null] }]);
  return query.has("club") ? JSON.stringify([{ Club: query.get("club") }]) : undefined;
}

/** Takes the flags out of the address, so that a reload comes back to the same screen, and starts no game. */
export function commandLine() {
  const query = new URLSearchParams(location.search);
  const flags = FLAGS.filter((flag) => query.has(flag)).map((flag) => `--${flag}=${query.get(flag)}`);
  if (query.has("count-positions")) flags.push("--count-positions");
  const screens = pressed(query) || withSessionStorage((storage) => storage.getItem(SCREENS_KEY));
  const opening = position() || (query.has("new") ? "--new" : screens && `--screens=${screens}`);
  history.replaceState({ depth }, "", address());
  return ["hex", ...flags, ...(opening ? [opening] : [])];
}

function rewind() {
  if (isRewinding || wanted >= depth) return;
  isRewinding = true;
  history.go(wanted - depth);
}

function advance() {
  while (!isRewinding && depth < wanted) history.pushState({ depth: ++depth }, "");
  clearTimeout(timer);
  if (wanted < depth) timer = setTimeout(rewind, SETTLING_MS);
}

/**
 * @param {number} screenDepth
 * @param {string} bookmarks what a reload should open
 */
export function followScreen(screenDepth, bookmarks) {
  withSessionStorage((storage) => storage.setItem(SCREENS_KEY, bookmarks));
  if (screenDepth === wanted) return;
  wanted = screenDepth;
  advance();
}

addEventListener("popstate", ({ state }) => {
  if (position()) report("link", position());
  // An address that was typed is a new entry, on top of ours.
  depth = state?.depth ?? depth + 1;
  history.replaceState({ depth }, "", address());
  for (; !isRewinding && wanted > depth; wanted--) report("back");
  isRewinding = false;
  advance();
});
