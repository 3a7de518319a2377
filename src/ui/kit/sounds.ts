import type { Sources } from '../../draw/sources';
import type { Result } from '../../engine/entry';

const MOST_DEALS = 5;
const DEAL_GAP = 0.07;
const RIFFLE_CARDS = 18;
/** An open audio device drains the battery, so it is let go after this long. */
const IDLE_MS = 5000;

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let resting: ReturnType<typeof setTimeout> | undefined;

function wake(): AudioContext {
  const context = (audio ??= new AudioContext());
  context.resume().catch(() => {});
  clearTimeout(resting);
  resting = setTimeout(() => void context.suspend().catch(() => {}), IDLE_MS);
  return context;
}

function noiseFor(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

/** Paper on paper: a puff of filtered noise that falls in pitch as it dies. Times are in seconds. */
function brush(after: number, length: number, hertz: number, loudness: number) {
  const context = wake();
  const start = context.currentTime + after;
  const source = new AudioBufferSourceNode(context, { buffer: (noise ??= noiseFor(context)) });
  const filter = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.8 });
  filter.frequency
    .setValueAtTime(hertz, start)
    .exponentialRampToValueAtTime(hertz / 2, start + length);
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness, start + length / 5)
    .exponentialRampToValueAtTime(0.001, start + length);
  source.connect(filter).connect(volume).connect(context.destination);
  // From another stretch of the noise each time, so that no two cards sound the same.
  source.start(start, Math.random() * (1 - length), length);
}

/** A card slides off the pile, and lands. */
function playDeal(after: number) {
  brush(after, 0.1, 3600, 0.16);
  brush(after + 0.07, 0.05, 900, 0.3);
}

/** A riffle that quickens, and the tap that squares the deck. */
export function playShuffle(after = 0): void {
  for (let card = 0; card < RIFFLE_CARDS; card++) {
    brush(after + 0.4 * (card / RIFFLE_CARDS) ** 0.8, 0.03, 2400 + card * 60, 0.14);
  }
  brush(after + 0.5, 0.07, 700, 0.3);
}

/** The sounds of one action. Dice, the printed table and a player's own cards make none. */
export function playFor(entries: readonly Result[], before: Sources, after: Sources): void {
  const drawn = entries.flatMap(({ draws }) => draws);
  const dealt = drawn.filter(({ card, source }) => card && source === 'deck');
  const deals = Math.min(dealt.length, MOST_DEALS);
  for (let card = 0; card < deals; card++) playDeal(card * DEAL_GAP);
  // Chance that was used with nothing drawn went on a shuffle, of the 48 or of a side deck.
  const onlyShuffled = drawn.length === 0 && before.seed.join() !== after.seed.join();
  if (onlyShuffled || entries.some(({ kind }) => kind === 'shuffle')) {
    playShuffle(deals && deals * DEAL_GAP + 0.2);
  }
}

/** Safari starts sound only within a tap, and a result comes a moment after its tap. */
export function listenForTaps(on: boolean): void {
  if (on) addEventListener('click', wake, true);
  else removeEventListener('click', wake, true);
}
