// Loads the game, and gives it the functions that `src/platform/web/page.rs` declares.

import { address, commandLine, followScreen } from "./address.js";
import { assetUrl } from "./assets.js";
import { addSound, playSound, vibrate } from "./audio.js";
import { engineLink } from "./engine.js";
import { element, listen } from "./events.js";
import { copy, wordCopying } from "./clipboard.js";
import { download, hasShareSheet, pickFile, share, shareText } from "./exchange.js";
import { extras } from "./extras.js";
import { followLanguage, languageReady, languages } from "./language.js";
import { closeLine, openLine, randomBytes, sendOnLine, setHello, siteServer } from "./lines.js";
import {
  checkWorkerFiles,
  compileAll,
  missingFeature,
  showFault,
  watchForStall,
  workerModule,
} from "./loading.js";
import { announce, mirror } from "./mirror.js";
import * as notifications from "./notifications.js";
import { breathe, list, read, readVersioned, remove, write } from "./store.js";
import { stayAwake } from "./wake-lock.js";

/** @param {string} json */
function show(json) {
  /** @type {import("./mirror.js").Screen} */
  const screen = JSON.parse(json);
  element("loading").hidden = true;
  mirror(screen);
  followScreen(screen.depth, screen.bookmarks);
  stayAwake(screen.staysAwake);
  document.title = screen.title;
  wordCopying(screen.copyWords);
  followLanguage(screen.language);
}

async function start() {
  watchForStall();
  const [[game, engine], bindings] = await Promise.all([
    compileAll(["hex_bg.wasm", workerModule()]),
    import(assetUrl("hex.js")),
    checkWorkerFiles(),
    languageReady,
  ]);
  const page = {
    breathe,
    commandLine,
    address,
    listen,
    show,
    announce,
    languages,
    extras,
    pickFile,
    download,
    copy,
    share,
    shareText,
    hasShareSheet,
    addSound,
    playSound,
    vibrate,
  };
  const online = { siteServer, randomBytes, openLine, setHello, sendOnLine, closeLine };
  const store = { read, readVersioned, write, remove, list };
  Object.assign(globalThis, {
    hexPage: { ...page, ...online, ...notifications, ...store, ...engineLink(engine) },
  });
  await bindings.default({ module_or_path: game });
  // A host without HTTPS has no service worker, and the game runs all the same.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

addEventListener("error", ({ error }) => error?.name === "RuntimeError" && showFault("stopped"));
// A phone takes the graphics from a page in the background, and every move has been saved.
element("game").addEventListener("webglcontextlost", () => {
  showFault("stopped");
  document.addEventListener("visibilitychange", () => location.reload(), { once: true });
});

const missing = missingFeature();
if (missing) showFault(missing);
else start().catch((error) => showFault(error?.name === "RuntimeError" ? "stopped" : "not-loaded"));
