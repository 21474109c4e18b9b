// Keeps the screen on while a clock runs.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let held;
let isWanted = false;

/** A browser takes the lock from a hidden page, so it is asked for anew when the page is back. */
function update() {
  if (isWanted && !document.hidden) {
    // A device that is low on battery may refuse, which is its right.
    held ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    held?.then((lock) => lock?.release());
    held = undefined;
  }
}

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  isWanted = wanted;
  update();
}

document.addEventListener("visibilitychange", update);
