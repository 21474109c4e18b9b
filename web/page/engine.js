// The page's end of the line to the engine's worker.

import { assetUrl } from "./assets.js";

/** A worker at work speaks every 25 ms, and one that is killed says nothing. */
const SILENCE_MS = 6000;

/** @param {WebAssembly.Module} module */
export function engineLink(module) {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {(message?: string) => void} */
  let listener = () => {};
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let watchdog;
  let commandsSent = 0;

  function stopWorker() {
    clearTimeout(watchdog);
    watchdog = undefined;
    worker?.terminate();
    worker = undefined;
    listener(undefined);
  }

  /** @param {MessageEvent<string | number>} event a message, or the number of commands that are all done */
  function receive({ data }) {
    clearTimeout(watchdog);
    watchdog = data === commandsSent ? undefined : setTimeout(stopWorker, SILENCE_MS);
    if (typeof data === "string") listener(data);
  }

  return {
    /** @param {(message?: string) => void} callback is called with nothing if the worker dies */
    startEngine(callback) {
      stopWorker();
      listener = callback;
      commandsSent = 0;
      worker = new Worker(assetUrl("worker.js"), { type: "module" });
      worker.onmessage = receive;
      worker.onerror = stopWorker;
      worker.postMessage(module);
    },

    /** @param {string} command */
    tellEngine(command) {
      commandsSent += 1;
      worker?.postMessage(command);
      watchdog ??= setTimeout(stopWorker, SILENCE_MS);
    },
  };
}
