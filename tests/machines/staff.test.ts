import { expect, test } from 'vitest';
import { causeOf, waitAfter } from '../../machines/kiosk/staff/context.ts';

test('wrong PINs cost a second each at first, then 10 s doubling to 15 minutes', () => {
  const seconds = [0, 1, 2, 3, 4, 5, 9, 10, 5000].map((tries) => waitAfter(tries) / 1000);
  expect(seconds).toEqual([0, 1, 1, 10, 20, 40, 640, 900, 900]);
});

test('an error without a message goes by its name', () => {
  expect(causeOf(new RangeError())).toBe('RangeError');
});
