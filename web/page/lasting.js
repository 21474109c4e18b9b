// Keeping the browser from clearing the player's games and progress away.

import { report } from "./events.js";
import { note, recall } from "./notes.js";

/** Not the name that earlier releases noted, since their advice left progress and seats behind. */
const WARNED = "warned-to-back-up";

let isProtected = false;

/** Safari clears a site that is not visited for a week, unless it has been installed. This is said once. */
function warnAboutSafari() {
  const isSafari = navigator.vendor.startsWith("Apple");
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (!isSafari || isInstalled || recall(WARNED)) return;
  note(WARNED, "yes");
  report("fleeting");
}

/** For when there is something to keep, and no sooner, since Firefox puts the question to the player. */
export function protectStoredData() {
  if (isProtected) return;
  isProtected = true;
  navigator.storage?.persist?.().catch(() => {});
  warnAboutSafari();
}
