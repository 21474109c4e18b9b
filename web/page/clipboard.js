// Copying text, with or without HTTPS.

import { element, report } from "./events.js";

const dialog = /** @type {HTMLDialogElement} */ (element("copying"));
const field = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));

/** @param {string[]} words the box's instruction, and its button */
export function wordCopying(words) {
  dialog.querySelectorAll("span, button").forEach((part, place) => (part.textContent = words[place]));
}

/**
 * Selects the text in a box, and has the browser copy that. If it refuses, the box stays open, so that
 * the player can. The browser's own `prompt` would cut a long text short.
 * @param {string} text
 */
function copySelection(text) {
  field.value = text;
  dialog.showModal();
  field.select();
  const isCopied = document.execCommand("copy");
  if (isCopied) dialog.close();
  return isCopied;
}

/**
 * @param {string} text
 * @param {string} remark what the game says once it has been copied
 */
export async function copy(text, remark) {
  // Moving the focus calls the game, which is still calling this.
  await Promise.resolve();
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // There is no such clipboard without HTTPS.
    if (!copySelection(text)) return;
  }
  report("remark", remark);
}
