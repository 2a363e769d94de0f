import { is } from 'valibot';
import { memoryGridBot } from '../../../machines/games/memory-grid/bot.ts';
import { memoryGridMachine } from '../../../machines/games/memory-grid/chart.ts';
import { MemoryGridSave } from '../../../machines/games/memory-grid/save.ts';
import { defineGame, type Game } from '../game.ts';
import { PARAMETERS, readOptions } from './options.ts';
import { messages } from './messages.ts';
import Preview from './Preview.svelte';
import { scoreboard } from './scoreboard.ts';
import View from './View.svelte';

export const memoryGrid: Game = defineGame({
  name: 'memory-grid',
  machine: memoryGridMachine,
  messages,
  View,
  Preview,
  scoreboard,
  bot: memoryGridBot,
  isSave: (save) => is(MemoryGridSave, save),
  address: { parameters: PARAMETERS, readOptions },
});
