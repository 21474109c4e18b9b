// Sound. A browser allows none before the first gesture.

const LINGER_MS = 5000;

/** @type {Uint8Array[]} */
const files = [];
/** @type {Promise<AudioBuffer>[]} */
const sounds = [];
/** @type {AudioContext | undefined} */
let context;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** An open device costs battery even in silence. */
function wake() {
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  context.resume().catch(() => {});
  clearTimeout(timer);
  timer = setTimeout(() => context?.suspend(), LINGER_MS);
}

/** @param {Uint8Array} file */
export function addSound(file) {
  files.push(file);
}

/**
 * @param {number} index
 * @param {number} decibels
 * @param {number} pitch
 */
export async function playSound(index, decibels, pitch) {
  if (!context) return;
  wake();
  sounds[index] ??= context.decodeAudioData(files[index].slice().buffer);
  const source = new AudioBufferSourceNode(context, { buffer: await sounds[index], playbackRate: pitch });
  source.connect(new GainNode(context, { gain: 10 ** (decibels / 20) })).connect(context.destination);
  source.start();
}

for (const gesture of ["pointerdown", "pointerup", "keydown", "click"]) addEventListener(gesture, wake, true);
