import type { Cue } from '../../../machines/game.ts';
import type { SoundPort } from '../ports.ts';

interface Note {
  hertz: number;
  /** Seconds after the cue. */
  at?: number;
  seconds: number;
  glideTo?: number;
  wave?: OscillatorType;
}

/** Low enough that a chord at full volume does not clip. */
const FULL_GAIN = 0.3;
const OPEN_AFTER_MS = 300;
const TONE_SECONDS = 0.3;

function arpeggio(pitches: readonly number[], step: number, seconds: number): Note[] {
  return pitches.map((hertz, index) => ({ hertz, at: index * step, seconds }));
}

const TUNES: Readonly<Record<Cue, readonly Note[]>> = {
  hit: [{ hertz: 660, seconds: 0.09 }],
  sweep: arpeggio([440, 587, 740], 0.045, 0.12),
  mark: [{ hertz: 520, glideTo: 880, seconds: 0.09 }],
  unmark: [{ hertz: 700, glideTo: 400, seconds: 0.09 }],
  clear: arpeggio([523, 659, 784], 0.08, 0.22),
  win: arpeggio([523, 659, 784, 1047, 1319], 0.1, 0.4),
  miss: [{ hertz: 240, glideTo: 140, seconds: 0.35 }],
  boom: [
    { hertz: 150, glideTo: 32, seconds: 0.6, wave: 'sawtooth' },
    { hertz: 95, glideTo: 28, seconds: 0.5, wave: 'square' },
  ],
};

/** Where the device has no audio, it does nothing. */
export function webAudioSound(): SoundPort {
  let audio: AudioContext | undefined;

  const open = (): void => {
    try {
      audio ??= new AudioContext();
    } catch {
      // No audio device: the games play in silence.
    }
  };
  // Browsers allow sound only after a gesture, and for a finger that means its release. Listening
  // in the capture phase has the speaker awake before that same release makes its first cue.
  const wake = (): void => {
    open();
    if (audio?.state !== 'running') audio?.resume().catch(() => undefined);
  };
  for (const type of ['pointerup', 'keydown']) addEventListener(type, wake, { capture: true });
  // Opening the device is slow, so it happens after the start and before the first touch.
  setTimeout(open, OPEN_AFTER_MS);

  return {
    play(cue, volume, pan) {
      const gain = gainAt(volume);
      if (!audio || gain === 0) return;
      const output = pan ? pannerIn(audio, pan) : audio.destination;
      for (const note of TUNES[cue]) play(audio, note, gain, output);
    },
    playTones(tones, volume) {
      const [context, gain] = [audio, gainAt(volume)];
      if (!context || gain === 0) return () => undefined;
      const panners = tones.map(({ hertz, pan, at }) => {
        const panner = pannerIn(context, pan);
        play(context, { hertz, at, seconds: TONE_SECONDS }, gain, panner);
        return panner;
      });
      return () => panners.forEach((panner) => panner.disconnect());
    },
  };
}

function pannerIn(audio: AudioContext, pan: number): StereoPannerNode {
  const panner = new StereoPannerNode(audio, { pan });
  panner.connect(audio.destination);
  return panner;
}

/** Squared, since the ear hears loudness on a curve. */
function gainAt(volume: number): number {
  return FULL_GAIN * (volume / 100) ** 2;
}

function play(audio: AudioContext, note: Note, gain: number, output: AudioNode): void {
  const { hertz, at = 0, seconds, glideTo, wave = 'triangle' } = note;
  const start = audio.currentTime + at;
  const end = start + seconds;

  const oscillator = new OscillatorNode(audio, { type: wave, frequency: hertz });
  if (glideTo) {
    oscillator.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(glideTo, end);
  }
  // The short rise and the long fall keep a note from clicking.
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + 0.008)
    .exponentialRampToValueAtTime(gain / 200, end);

  oscillator.connect(envelope).connect(output);
  oscillator.start(start);
  oscillator.stop(end);
}
