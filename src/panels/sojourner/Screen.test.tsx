import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { character } from '../../rules/sojourner/testing/table';
import { sheetOnScreen } from '../common/testing/render';
import { sojournerModule } from './index';

test('the harm after a failed Defend is not ended by another change unless the player says so', async () => {
  const { tap, myDice, number } = await sheetOnScreen(sojournerModule, character());
  await tap('Roll Defend');
  await myDice(1, 8, 10);
  await tap('Done');
  await tap('Increase Stress');
  expect([number('Stress'), screen.getByRole('alert').textContent]).toEqual([
    0,
    'Dodge still has a choice to make, which this would end.',
  ]);
  await tap(/^Reopen Dodge/);
  await tap(/^It was Harm or Shoot/);
  await tap('Done');
  await tap('Increase Stress');
  expect([number('Damage'), number('Stress')]).toEqual([1, 1]);
});
