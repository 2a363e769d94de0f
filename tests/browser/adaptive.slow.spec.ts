import { expect, test } from './support/test.ts';

test('a visitor plays twelve adaptive rounds, through a reload, to their span', async ({
  kiosk,
  page,
}) => {
  const query = 'game=memory-grid&mode=adaptive';
  await kiosk.reopen(query);
  for (const [index, round] of [...'+--+-+-+-++-'].entries()) {
    if (index === 2) {
      await kiosk.expectSave({ hits: [true, false], revealPauses: 1 });
      await kiosk.reopen(query);
      await kiosk.press('Resume');
    }
    await expect(kiosk.stat('round')).toHaveText(String(index + 1));
    await (round === '+' ? kiosk.winRound() : kiosk.missRound());
  }

  await kiosk.expectState('gameover');
  await expect(
    page.getByRole('dialog', { name: 'Your span: 4 tiles' }).getByRole('img'),
  ).toHaveAccessibleName(
    /^Round 1: 3 tiles, right\. Round 2: 5 tiles, missed\..* Round 12: 5 tiles, missed\.$/,
  );
  await expect
    .poll(() => kiosk.stored('results'))
    .toMatchObject([{ category: 'adaptive', score: 4, outcome: 'won', ranked: true }]);
  await kiosk.expectSave(undefined);
  await kiosk.press('Play again');
  await expect(page.locator('[data-stat]')).toHaveText(['1', '4']);
});
