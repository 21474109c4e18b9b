// The language before the game runs. The game makes the final choice, from its settings.

import { element, report } from "./events.js";
import { fetchExtra } from "./extras.js";
import { note, recall } from "./notes.js";

export function languages() {
  return [...navigator.languages];
}

addEventListener("languagechange", () => report("languages"));

/** @param {string} code the one that the game speaks */
export function followLanguage(code) {
  document.documentElement.lang = code;
  note("language", code);
}

/** Fetches the language that the game will most likely want, and words the loading screen in it. */
async function prepareLanguage() {
  const files = document.body.dataset.languageFiles?.split(" ") ?? [];
  const filesOf = (/** @type {string} */ code) => files.filter((file) => file.startsWith(`${code}.`));
  const code = [new URLSearchParams(location.search).get("lang"), recall("language"), ...languages()]
    .flatMap((wish) => (wish ? [wish, wish.toLowerCase().split(/[-_]/)[0]] : []))
    .find((wish) => wish === "en" || filesOf(wish).length > 0);
  if (!code) return;
  const fetchFile = async (/** @type {string} */ file) => {
    const bytes = await fetchExtra(file);
    if (bytes && file.endsWith(".ftl")) wordThePage(code, new TextDecoder().decode(bytes));
  };
  await Promise.all(filesOf(code).map(fetchFile));
}

/**
 * @param {string} code
 * @param {string} messages
 */
function wordThePage(code, messages) {
  document.documentElement.lang = code;
  const words = new Map([...messages.matchAll(/^loading-(\S+) = (.+)$/gm)].map(([, id, text]) => [id, text]));
  for (const part of [...element("loading").querySelectorAll("[data-words]"), element("game")]) {
    const text = words.get(part.getAttribute("data-words") ?? "");
    if (text) part[part.ariaLabel ? "ariaLabel" : "textContent"] = text;
  }
}

export const languageReady = prepareLanguage();
