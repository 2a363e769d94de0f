/** Today's build beside the released one, turn about in one browser. docs/figures.md gives the method. */
import { chromium, type Browser } from '@playwright/test';
import { findChromium } from '../../../scripts/chromium.js';
import { Fingers } from '../../browser/support/fingers.ts';
import { Kiosk } from '../../browser/support/kiosk.ts';
import { serve, serveWith } from '../../support/serve.ts';
import { chosenMeasures, quantile, type Figure } from '../figure.ts';
import { memoryGrid, singleCells } from '../page/taps.ts';
import { RELEASE, releasedCommand } from './build.ts';
import { attractCpu, attractPictures, firstDig, start } from './measures.ts';

interface Measure {
  name: string;
  unit: string;
  /** One build's turn. */
  sample: (kiosk: Kiosk, round: number) => Promise<number[]>;
  rounds: number;
  /** Which quantile of the samples is compared. By default, the median. */
  share?: number;
  /** Today's figure over the release's. */
  target: { atMost: number } | { atLeast: number };
  screen?: { width: number; height: number };
}

const FULL_HD = { width: 1920, height: 1080 };

const MEASURES: Record<string, Measure> = {
  dig: {
    name: 'The first dig of a beginner board',
    unit: ' ms',
    sample: (kiosk, round) => firstDig(kiosk, 'beginner', round),
    rounds: 15,
    target: { atMost: 0.5 },
  },
  'expert-dig': {
    name: 'The first dig of an expert board',
    unit: ' ms',
    sample: (kiosk, round) => firstDig(kiosk, 'expert', round),
    rounds: 15,
    target: { atMost: 0.5 },
  },
  tile: {
    name: 'A tap in Memory Grid, p95',
    unit: ' ms',
    sample: memoryGrid,
    rounds: 3,
    share: 0.95,
    target: { atMost: 0.7 },
  },
  cell: {
    name: 'A tap on one cell of 30×30, p95',
    unit: ' ms',
    sample: singleCells,
    rounds: 4,
    share: 0.95,
    target: { atMost: 0.7 },
  },
  attract: {
    name: "The attract screen's use of a core",
    unit: '%',
    sample: attractCpu,
    rounds: 3,
    target: { atMost: 0.4 },
  },
  alive: {
    name: "The attract screen's pictures",
    unit: '/s',
    sample: attractPictures,
    rounds: 1,
    target: { atLeast: 1 },
  },
  start: {
    name: 'Start to the attract screen',
    unit: ' ms',
    sample: start,
    rounds: 11,
    target: { atMost: 1.4 },
    screen: { width: 1280, height: 720 },
  },
};

/** The samples of each address. Who goes first alternates, so that drift favours neither. */
async function sampleBoth(
  browser: Browser,
  addresses: readonly string[],
  { sample, rounds, screen = FULL_HD }: Measure,
): Promise<number[][]> {
  const samples = addresses.map((): number[] => []);
  for (let round = 0; round < Number(process.env.GRIDLIGHT_ROUNDS ?? rounds); round++) {
    for (const build of round % 2 === 0 ? [0, 1] : [1, 0]) {
      const page = await browser.newPage({ viewport: screen, hasTouch: true, locale: 'en-GB' });
      const kiosk = new Kiosk(page, await Fingers.on(page), addresses[build]);
      samples[build].push(...(await sample(kiosk, round)));
      await page.close();
    }
  }
  return samples;
}

function figureOf({ name, unit, share = 0.5, target }: Measure, samples: number[][]): Figure {
  const [today, released] = samples.map((all) => quantile(all, share));
  const [now, then] = samples.map((all) => {
    const median = share === 0.5 ? '' : ` (median ${quantile(all, 0.5).toFixed(1)})`;
    return `${quantile(all, share).toFixed(1)}${unit}${median}`;
  });
  const ratio = today / released;
  return {
    name,
    value: `${ratio.toFixed(2)}×: ${now} against ${RELEASE}'s ${then}, of ${samples[0].length}`,
    ...('atMost' in target
      ? { target: `≤ ${target.atMost}×`, met: ratio <= target.atMost }
      : { target: `≥ ${target.atLeast}×`, met: ratio >= target.atLeast }),
  };
}

export async function benchAgainstRelease(): Promise<Figure[]> {
  const chosen = chosenMeasures(MEASURES);
  const command = releasedCommand();
  const servers = [await serve(), await serveWith(command)];
  const addresses = servers.map(({ address }) => address);
  const browser = await chromium.launch({ executablePath: findChromium() });
  const figures: Figure[] = [];
  try {
    for (const measure of chosen) {
      figures.push(figureOf(measure, await sampleBoth(browser, addresses, measure)));
    }
  } finally {
    await browser.close();
    for (const server of servers) await server.stop();
  }
  return figures;
}
