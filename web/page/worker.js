// The engine's thread. Its first message is the compiled module, and the rest are orders.

/** A review shares its positions with so many more of these. */
const HELPERS = Math.min(navigator.hardwareConcurrency - 1, 3);

/**
 * @typedef {object} Engine
 * @property {(order: string) => string[]} receive
 * @property {(message: string) => void} receiveFromHelper
 * @property {() => boolean} needsHelp
 * @property {() => string | undefined} advance
 */

/** @type {Engine | undefined} */
let engine;
/** @type {WebAssembly.Module} */
let compiled;
/** @type {Worker[]} */
const helpers = [];
/** @type {string[]} */
const orders = [];
let ordersTaken = 0;
let isScheduled = false;
// Unlike a timer, a message to oneself is not delayed, and orders still get their turn.
const { port1, port2 } = new MessageChannel();

function schedule() {
  if (isScheduled || !engine) return;
  isScheduled = true;
  port2.postMessage(null);
}

/** @param {string} errand */
function hire(errand) {
  const helper = new Worker(import.meta.url, { type: "module" });
  helper.onmessage = ({ data }) => typeof data === "string" && engine?.receiveFromHelper(data);
  // The review does without a helper that fails.
  helper.onerror = (event) => event.preventDefault();
  helper.postMessage(compiled);
  helper.postMessage(errand);
  helpers.push(helper);
}

const dismissHelpers = () => helpers.splice(0).forEach((helper) => helper.terminate());

port1.onmessage = () => {
  isScheduled = false;
  ordersTaken += orders.length;
  for (const order of orders.splice(0)) {
    const errands = engine?.receive(order) ?? [];
    if (errands.length) dismissHelpers();
    errands.forEach(hire);
  }
  const message = engine?.advance();
  if (!engine?.needsHelp()) dismissHelpers();
  postMessage(message ?? ordersTaken);
  if (message) schedule();
};

/** @param {WebAssembly.Module} module */
async function start(module) {
  const bindings = await import(new URL("hex_worker.js", import.meta.url).href);
  await bindings.default({ module_or_path: module });
  [engine, compiled] = [bindings.Engine.create(globalThis.Worker ? HELPERS : 0), module];
  schedule();
}

onmessage = ({ data }) => {
  if (typeof data !== "string") return void start(data).catch(reportError);
  orders.push(data);
  schedule();
};

export {};
