/** Joins the page to the speech chart: the S key, the offer, and the narrator. */
import { getAbortSignal } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { ActorRefFrom } from 'xstate';
import type { kioskMachine } from '../../../machines/kiosk/chart.ts';
import type { SpeechEvent, SpeechSnapshot } from '../../../machines/kiosk/speech/chart.ts';
import { steppedRate } from '../../../machines/kiosk/speech/utterance.ts';
import { observeChild } from '../../actors/observe-child.svelte.ts';
import { isElsewhere, type Keyboard } from '../../input/keyboard.svelte.ts';
import type { Say } from '../../locales/say.ts';
import { provideVoice, type Voice } from '../../speech/context.ts';
import { letterOf } from '../../speech/keys.ts';
import { narrate } from '../../speech/narrator.ts';
import { pronounced } from '../../speech/text.ts';

export interface PageSpeech extends Voice {
  /** Attach both at the root of the kiosk, after `ignoreBarcodes`. */
  readonly hearS: Attachment;
  readonly narrator: Attachment<HTMLElement> | undefined;
  /** A key has woken the attract screen. */
  offer: (key: KeyboardEvent) => void;
}

/** Call it as the root component starts. It provides the voice to all within. */
export function connectSpeech(
  kiosk: ActorRefFrom<typeof kioskMachine>,
  say: () => Say,
  keyboard: Keyboard,
): PageSpeech {
  const chart = observeChild<SpeechSnapshot>(() => kiosk.getSnapshot().children.speech);
  const send: (event: SpeechEvent) => void = chart.send;
  const voiced = (): readonly string[] => chart.current?.context.voiced ?? [];
  const isOn = $derived(chart.current?.hasTag('on') ?? false);

  function stepRate(by: 1 | -1): number {
    const rate = steppedRate(kiosk.getSnapshot().context.access.speechRate, by);
    kiosk.send({ type: 'speech.rate', rate });
    return rate;
  }

  $effect(() => {
    if (!isOn) return undefined;
    return (): void => {
      const snapshot = kiosk.getSnapshot();
      const isTurnedOff = snapshot.hasTag('visit') && !snapshot.context.access.speech;
      if (isTurnedOff) send({ type: 'notice', text: say()('speech.off') });
    };
  });

  const speech: PageSpeech = {
    get isOn() {
      return isOn;
    },
    hasVoice: (language) => voiced().includes(language),
    lookForVoices: () => send({ type: 'voices.ask' }),
    say: (text) => send({ type: 'say', lines: [{ text: pronounced(text, say()) }] }),
    hush: () => send({ type: 'hush' }),

    hearS(root) {
      const onKey = (event: KeyboardEvent): void => {
        if (letterOf(event) !== 's' || isElsewhere(root, event.target)) return;
        // In a match it is a player's key.
        if (kiosk.getSnapshot().context.launch?.match) return;
        // That marks it as used, which tells it from the start of a barcode.
        event.preventDefault();
        // The idle warning has just asked the listener for any key.
        const isAnswer = isOn && kiosk.getSnapshot().hasTag('warning');
        kiosk.send({ type: 'wake' });
        if (!isAnswer) kiosk.send({ type: 'speech.toggle' });
      };
      on(window, 'keydown', onKey, { capture: true, signal: getAbortSignal() });
    },
    get narrator() {
      return isOn ? narrate({ say: say(), keyboard, send, voiced, stepRate }) : undefined;
    },
    offer(key) {
      const isWanted = letterOf(key) !== 's' && kiosk.getSnapshot().context.settings.volume > 0;
      if (isWanted) send({ type: 'notice', text: say()('speech.offer') });
    },
  };
  provideVoice(speech);
  return speech;
}
