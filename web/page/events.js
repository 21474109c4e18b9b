// The one way from the page to the game.

import { hurryFrames } from "./frames.js";

/** @typedef {(kind: string, name: string, bytes: Uint8Array) => void} Listener */

/** @type {Listener | undefined} */
let listener;
/** @type {Parameters<Listener>[]} */
const early = [];

/** @param {Listener} callback */
export function listen(callback) {
  listener = callback;
  for (const event of early.splice(0)) callback(...event);
}

/**
 * @param {string} kind
 * @param {string} [name]
 * @param {string | Uint8Array} [content]
 */
export function report(kind, name = "", content = "") {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  if (listener) listener(kind, name, bytes);
  else early.push([kind, name, bytes]);
  hurryFrames();
}

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

function reportSight() {
  if (document.hidden) report("hidden");
  else report(document.hasFocus() ? "focused" : "unfocused");
}

document.addEventListener("visibilitychange", reportSight);
addEventListener("focus", reportSight);
addEventListener("blur", reportSight);
reportSight();
