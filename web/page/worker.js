// The engine's thread. Its first message is the compiled module, and the rest are orders.

/** @type {{ receive(order: string): void, advance(): string | undefined } | undefined} */
let engine;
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

port1.onmessage = () => {
  isScheduled = false;
  ordersTaken += orders.length;
  for (const order of orders.splice(0)) engine?.receive(order);
  const message = engine?.advance();
  postMessage(message ?? ordersTaken);
  if (message) schedule();
};

/** @param {WebAssembly.Module} module */
async function start(module) {
  const bindings = await import(new URL("hex_worker.js", import.meta.url).href);
  await bindings.default({ module_or_path: module });
  engine = bindings.Engine.idle();
  schedule();
}

onmessage = ({ data }) => {
  if (typeof data !== "string") return void start(data).catch(reportError);
  orders.push(data);
  schedule();
};

export {};
