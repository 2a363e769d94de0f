import { minesweeperMachine } from '../../../machines/minesweeper/chart.ts';
import { defineGame, type Game } from '../game.ts';
import { PARAMETERS, readOptions } from './address.ts';
import { cellCompanion } from './companion.ts';
import { messages } from './messages.ts';
import Preview from './Preview.svelte';
import View from './View.svelte';

export const minesweeper: Game = defineGame({
  name: 'minesweeper',
  machine: minesweeperMachine,
  messages,
  View,
  Preview,
  companion: cellCompanion,
  address: { parameters: PARAMETERS, readOptions },
});
