import { is } from 'valibot';
import { atBothPaces, defineHeadlessGame } from '../../game.ts';
import { startingWith } from '../../venue-options.ts';
import { memoryGridBot } from './bot.ts';
import { memoryGridMachine } from './chart.ts';
import { hasEarned } from './context.ts';
import { memoryGridVenueOptions, openingMode } from './offer.ts';
import { memoryGridRace } from './race/index.ts';
import { memoryGridRanking, memoryGridResultProblem } from './ranking.ts';
import { MODES } from './rules.ts';
import { MemoryGridSave } from './save.ts';

export const memoryGrid = defineHeadlessGame({
  name: 'memory-grid',
  menuOrder: 1,
  machine: memoryGridMachine,
  bot: memoryGridBot,
  race: memoryGridRace,
  ranking: memoryGridRanking,
  venueOptions: memoryGridVenueOptions,
  boardsOnOffer: (venue) => atBothPaces(startingWith(openingMode(venue), MODES)),
  resultProblem: memoryGridResultProblem,
  isSave: (save) => is(MemoryGridSave, save),
  hasProgress: (snapshot) => hasEarned(snapshot.context) && !snapshot.hasTag('over'),
});
