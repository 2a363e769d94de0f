/** What the entry point hands the viewer. */
import type { Component } from 'svelte';
import type { Samples } from '../../machines/samples.ts';
import type { GameViewProps } from '../games/game.ts';
import type { Recorder } from '../diagram/recorder.ts';

export interface Chart extends Samples {
  id: string;
  View?: Component<GameViewProps>;
  /** A chart to show along with this one. */
  companionId?: string;
}

/** The running product, whose actors the viewer watches. */
export interface Live<PageProps extends object> {
  recorder: Recorder;
  /** Puts on the page whatever makes this machine run. */
  showMachine: (machineId: string) => void;
  Page: Component<PageProps>;
  pageProps: PageProps;
}
