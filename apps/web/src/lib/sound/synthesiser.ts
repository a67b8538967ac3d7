// Every sound is made here, from filtered noise and sine waves.
import { audioContext } from './audio-context.js';
import type { Cue } from './cues.js';

/** Semitones above the lowest note, on a pentatonic scale, whose notes agree in any order. */
const SCALE: readonly number[] = [0, 2, 4, 7, 9];
const LOWEST_HERTZ: number = 294;
const SILENT: number = 0.0001;

/** A fast rise and a slow fall. Without them a sound starts and ends with a click. */
function envelope(audio: AudioContext, source: AudioNode, start: number, seconds: number, peak: number): void {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(SILENT, start);
  volume.gain.exponentialRampToValueAtTime(peak, start + 0.006);
  volume.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
  source.connect(volume).connect(audio.destination);
}

function tone(audio: AudioContext, frequency: number, seconds: number, peak: number, delay: number = 0): void {
  const [wave, start] = [new OscillatorNode(audio, { frequency }), audio.currentTime + delay];
  envelope(audio, wave, start, seconds, peak);
  wave.start(start);
  wave.stop(start + seconds);
}

/** Card against card or felt. The noise is new each time, as no two cards land alike. */
function brush(audio: AudioContext, frequency: number, seconds: number, peak: number, delay: number = 0): void {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const [noise, start] = [new AudioBufferSourceNode(audio, { buffer }), audio.currentTime + delay];
  envelope(audio, noise.connect(new BiquadFilterNode(audio, { type: 'bandpass', frequency })), start, seconds, peak);
  noise.start(start);
}

function note(step: number): number {
  return LOWEST_HERTZ * 2 ** (Math.floor(step / SCALE.length) + SCALE[step % SCALE.length] / 12);
}

/** Call it only after the player has pressed something: until then a browser keeps a page silent. */
export function sound(cue: Cue): void {
  const audio = audioContext();
  // A context that was made between presses has yet to start.
  void audio.resume();
  switch (cue) {
    case 'place':
      brush(audio, 900, 0.09, 0.3);
      return tone(audio, 170, 0.07, 0.06);
    case 'draw':
      return brush(audio, 2600, 0.12, 0.14);
    case 'redeal':
      return [0, 1, 2, 3, 4].forEach((card) => brush(audio, 2600 - 250 * card, 0.07, 0.12, 0.04 * card));
    case 'refuse':
      return [0, 0.1].forEach((delay) => tone(audio, 196, 0.11, 0.07, delay));
    case 'win':
      return [5, 7, 8, 10].forEach((step, index) => tone(audio, note(step), 1.1, 0.05, 0.13 * index));
    default:
      brush(audio, 1400, 0.06, 0.12);
      return tone(audio, note(cue.home - 1), 0.35, 0.045);
  }
}
