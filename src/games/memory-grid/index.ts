import { memoryGridMachine } from '../../../machines/memory-grid/chart.ts';
import { defineGame, type Game } from '../game.ts';
import { messages } from './messages.ts';
import Preview from './Preview.svelte';
import View from './View.svelte';

export const memoryGrid: Game = defineGame({
  name: 'memory-grid',
  machine: memoryGridMachine,
  messages,
  View,
  Preview,
});
