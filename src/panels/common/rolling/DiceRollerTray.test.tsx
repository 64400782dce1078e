import { expect, test, vi } from 'vitest';
import { gm } from '../../../rules/gm/game';
import { psiops } from '../../../rules/psiops/game';
import { operative } from '../../../rules/psiops/testing/table';
import { Phone } from '../../../store/testing/phone';
import { sheetOnScreen } from '../testing/render';
import { DiceRollerTray } from './DiceRollerTray';

vi.mock('./RollTray', () => ({ RollTray: ({ command }) => (command.secret ? 'private' : 'open') }));

test.each([
  ['private', gm, gm.blank()],
  ['open', psiops, operative()],
])('the dice roller starts %s', async (start, game, sheet) => {
  await sheetOnScreen({ game, Screen: DiceRollerTray }, sheet, new Phone(async () => game).openTab());
  expect(document.body).toHaveTextContent(start);
});
