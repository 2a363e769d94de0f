import { is } from 'valibot';
import { assembleMinesweeper } from '../../../machines/games/minesweeper/assembly.ts';
import { minesweeperBot } from '../../../machines/games/minesweeper/bot.ts';
import { MinesweeperSave } from '../../../machines/games/minesweeper/save.ts';
import { defineGame, type Game } from '../game.ts';
import { PARAMETERS, readOptions } from './options.ts';
import { cellCompanion } from './companion.ts';
import { messages } from './messages.ts';
import Preview from './Preview.svelte';
import { scoreboard } from './scoreboard.ts';
import { solveInWorker } from './solver/solve.ts';
import View from './View.svelte';

export const minesweeper: Game = defineGame({
  name: 'minesweeper',
  machine: assembleMinesweeper(solveInWorker),
  messages,
  View,
  Preview,
  scoreboard,
  bot: minesweeperBot,
  isSave: (save) => is(MinesweeperSave, save),
  companion: cellCompanion,
  address: { parameters: PARAMETERS, readOptions },
});
