/** The demos' beat. tests/machines/kiosk.test.ts follows the moves into the games. */
import { unknownStep } from './unknown.ts';

export const rules = {
  situation: () => null,
  observe: () => ({}),

  start() {
    const player = {
      says: [],
      dueIn: 650,
      view: () => ({}),
      hear: unknownStep,
      timeUp() {
        player.says.push({ to: 'demo of sample', type: 'move' });
        player.dueIn = 650;
      },
    };
    return player;
  },
};
