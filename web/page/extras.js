// The files that a first start in English does without: other languages' words, and fonts.

import { assetUrl } from "./assets.js";
import { report } from "./events.js";

/** Enough for the largest font on a slow line. */
const TIMEOUT_MS = 60_000;

/**
 * Those that have been asked for. One is undefined while it is on its way, and null if that failed.
 * @type {Map<string, Uint8Array | null | undefined>}
 */
const files = new Map();

/** @param {string} name */
export async function fetchExtra(name) {
  files.set(name, undefined);
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(assetUrl(`extra/${name}`), { signal });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    files.set(name, new Uint8Array(await response.arrayBuffer()));
    navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(name));
  } catch {
    files.set(name, null);
  }
  report("wake");
  return files.get(name);
}

/**
 * Gives nothing until all have come or failed. What has been given is fetched anew the next time.
 * @param {string[]} names
 */
export function extras(names) {
  names.filter((name) => !files.has(name)).forEach(fetchExtra);
  const found = names.map((name) => files.get(name));
  if (found.includes(undefined)) return undefined;
  names.forEach((name) => files.delete(name));
  return found;
}
