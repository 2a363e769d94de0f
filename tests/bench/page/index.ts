/** The built app in Chromium, in real time and under real touches. docs/figures.md gives the method. */
import { chromium } from '@playwright/test';
import { findChromium } from '../../../scripts/chromium.js';
import { Fingers } from '../../browser/support/fingers.ts';
import { Kiosk } from '../../browser/support/kiosk.ts';
import { serve } from '../../support/serve.ts';
import { chosenMeasures, type Figure } from '../figure.ts';
import { benchFrames } from './frames.ts';
import { benchMatch } from './match.ts';
import { benchReveal } from './reveal.ts';
import { benchStillScreens } from './still.ts';
import { benchTaps } from './taps.ts';

const MEASURES: Record<string, (kiosk: Kiosk) => Promise<Figure[]>> = {
  taps: benchTaps,
  frames: benchFrames,
  match: benchMatch,
  still: benchStillScreens,
  reveal: benchReveal,
};

export async function benchPage(): Promise<Figure[]> {
  const chosen = chosenMeasures(MEASURES);
  const [width, height] = (process.env.GRIDLIGHT_SCREEN ?? '1280x720').split('x').map(Number);
  const figures: Figure[] = [];
  const server = await serve();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    for (const measure of chosen) {
      const page = await browser.newPage({
        viewport: { width, height },
        hasTouch: true,
        locale: 'en-GB',
      });
      figures.push(...(await measure(new Kiosk(page, await Fingers.on(page), server.address))));
      await page.close();
    }
  } finally {
    await browser.close();
    await server.stop();
  }
  return figures;
}
