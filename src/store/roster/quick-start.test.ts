import { expect, test } from 'vitest';
import { GAMES, loadGame } from '../../app/games';
import { SURNAMES } from '../../rules/core/text/surnames';
import { CODENAMES } from '../../rules/psiops/tables/suggestions';
import { Phone } from '../testing/phone';

test.each(GAMES)(
  'quick start in $title takes a name on the roster only if there is no other',
  async ({ id }) => {
    const [game, tab] = [await loadGame(id), new Phone(loadGame).openTab()];
    const nameAmong = async (taken) =>
      (await tab.open(tab.characters.quickStart(game, undefined, taken))).sheet.name;
    const [free, ...taken] = id === 'psiops' ? CODENAMES : SURNAMES;
    expect(await nameAmong(taken)).toBe(free);
    expect([free, ...taken]).toContain(await nameAmong([free, ...taken]));
  },
);
