// Files and the clipboard.

import { report } from "./events.js";

/** One more than the game reads, so that it can refuse a longer file at once. */
const MOST_BYTES = 32 * 2 ** 20 + 1;

/** @param {Iterable<File>} files */
async function takeFiles(files) {
  for (const file of [...files]) {
    try {
      report("file", file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
    } catch (error) {
      report("unreadable", file.name, String(error));
    }
  }
}

/** @param {DataTransfer | null} transfer */
function takeTransfer(transfer) {
  if (transfer?.files.length) takeFiles(transfer.files);
  else report("paste", "", transfer?.getData("text"));
}

export function pickFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => takeFiles(input.files ?? []);
  input.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // There is no such clipboard without HTTPS. The browser's own box lets the text be copied by hand.
    prompt(document.title, text);
  }
}

addEventListener("paste", (event) => {
  const isInField = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  if (!isInField) takeTransfer(event.clipboardData);
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  takeTransfer(event.dataTransfer);
});
