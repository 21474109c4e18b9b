// The page's end of the line to the engine's worker.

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
  let ordersSent = 0;

  function bury() {
    clearTimeout(watchdog);
    watchdog = undefined;
    worker?.terminate();
    worker = undefined;
    listener(undefined);
  }

  /** @param {MessageEvent<string | number>} event a message, or the number of orders that are all done */
  function hear({ data }) {
    clearTimeout(watchdog);
    watchdog = data === ordersSent ? undefined : setTimeout(bury, SILENCE_MS);
    if (typeof data === "string") listener(data);
  }

  return {
    /** @param {(message?: string) => void} callback is called with nothing if the worker dies */
    startEngine(callback) {
      bury();
      [listener, ordersSent] = [callback, 0];
      worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      worker.onmessage = hear;
      worker.onerror = bury;
      worker.postMessage(module);
    },

    /** @param {string} order */
    tellEngine(order) {
      ordersSent += 1;
      worker?.postMessage(order);
      watchdog ??= setTimeout(bury, SILENCE_MS);
    },
  };
}
