// Files, pastes and the system's sheet for sharing.

import { copy } from "./clipboard.js";
import { element, report } from "./events.js";

/** One more than the game reads, so that it can refuse a longer file at once. */
const MAX_RECORD_BYTES = 32 * 2 ** 20 + 1;
const MAX_BACKUP_BYTES = 512 * 2 ** 20;

/**
 * The same test as `is_backup` in `crates/hex-library/src/backup.rs`.
 * @param {File} file
 */
async function isBackup(file) {
  return /^\s*\{\s*"hex_backup"/.test(await file.slice(0, 256).text());
}

/** @param {File} file */
async function takeFile(file) {
  let part = file.slice(0, MAX_RECORD_BYTES);
  if (await isBackup(file)) {
    if (file.size > MAX_BACKUP_BYTES) return report("too-large", file.name);
    part = file;
  }
  report("file", file.name, new Uint8Array(await part.arrayBuffer()));
}

/** @param {Iterable<File>} files */
async function takeFiles(files) {
  for (const file of [...files]) {
    try {
      await takeFile(file);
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
  // It is in the document, since iOS may discard an input that is not.
  const input = /** @type {HTMLInputElement} */ (element("file"));
  input.value = "";
  input.onchange = () => takeFiles(input.files ?? []);
  input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const type = name.endsWith(".json") ? "application/json" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function hasShareSheet() {
  return "share" in navigator;
}

/**
 * Opens the system's sheet, or else copies. Says whether the player closed the sheet without sharing.
 * @param {{ url: string } | { text: string }} shared
 * @param {string} remark what the game says if it is copied instead
 */
async function isDeclined(shared, remark) {
  try {
    await navigator.share(shared);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return true;
    copy("url" in shared ? shared.url : shared.text, remark);
  }
  return false;
}

/**
 * @param {string} url
 * @param {string} remark
 */
export async function share(url, remark) {
  if (await isDeclined({ url }, remark)) report("unshared");
}

/**
 * @param {string} text
 * @param {string} remark
 */
export async function shareText(text, remark) {
  await isDeclined({ text }, remark);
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
