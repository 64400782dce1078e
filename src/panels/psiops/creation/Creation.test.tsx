import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { sheetOnScreen } from '../../common/testing/render';
import { psiopsModule } from '../index';
import { later } from '../later';

await later.load();

test.each([
  ['talents', 1, /Telepathy/, /Levitation/],
  ['items', 2, /Assault rifle/, /Shotgun/],
  ['skills', 4, /Athletics/, /Stealth/],
])('the list of %s stays open for the second pick, and closes after it', async (_, step, first, second) => {
  const { tap } = await sheetOnScreen(psiopsModule, psiopsModule.game.blank());
  for (let taps = 0; taps < step; taps++) await tap('Next');
  await tap('Pick');
  await tap(first);
  expect(screen.getByRole('dialog')).toBeVisible();
  await tap(second);
  expect([screen.queryByRole('dialog'), screen.getByText('2 of 2')]).toEqual([null, expect.anything()]);
});
