// Keeps the screen on while a clock runs.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let held;

/** @param {boolean} isWanted */
export function stayAwake(isWanted) {
  if (isWanted) {
    // A device that is low on battery may refuse, which is its right.
    held ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    held?.then((lock) => lock?.release());
    held = undefined;
  }
}
