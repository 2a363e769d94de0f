import { is } from 'valibot';
import { minesweeperBot } from '../../../machines/minesweeper/bot.ts';
import { minesweeperMachine } from '../../../machines/minesweeper/chart.ts';
import { MinesweeperSave } from '../../../machines/minesweeper/save.ts';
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
  bot: minesweeperBot,
  isSave: (save) => is(MinesweeperSave, save),
  companion: cellCompanion,
  address: { parameters: PARAMETERS, readOptions },
});
