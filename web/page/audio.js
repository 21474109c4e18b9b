// Sound and vibration. A browser allows neither before the first gesture.

const LINGER_MS = 5000;

/** @type {Uint8Array[]} */
const files = [];
/** @type {(AudioBuffer | undefined)[]} */
const sounds = [];
/** @type {AudioContext | undefined} */
let context;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** An open device costs battery even in silence. */
function wake() {
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  try {
    if (!context || context.state === "closed") context = new AudioContext();
  } catch {
    // There is no device just now, and the next gesture tries again.
    return;
  }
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
  const buffer = (sounds[index] ??= await context
    .decodeAudioData(files[index].slice().buffer)
    .catch(() => undefined));
  if (!buffer) return;
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch });
  source.connect(new GainNode(context, { gain: 10 ** (decibels / 20) })).connect(context.destination);
  source.start();
}

export function vibrate() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(8);
}

for (const gesture of ["pointerdown", "pointerup", "keydown", "click"]) addEventListener(gesture, wake, true);
