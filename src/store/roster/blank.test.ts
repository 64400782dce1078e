import { expect, test } from 'vitest';
import { psiops } from '../../rules/psiops/game';
import { replacementFor } from '../../rules/psiops/moves/career/replacement';
import { operative } from '../../rules/psiops/testing/table';
import { Phone } from '../testing/phone';

async function begun(sheet = psiops.blank()) {
  const tab = new Phone().openTab();
  const playing = await tab.open(tab.characters.create(psiops, sheet));
  await playing.settled();
  return playing;
}
const drop = ({ tab, open }) => tab.characters.roster.dropIfBlank(open);

test('a blank sheet that is left at once goes from the roster, and from storage', async () => {
  const playing = await begun();
  const erased = new Promise((resolve) => playing.tab.characters.subscribe(resolve));
  expect(drop(playing)).toBe(true);
  expect(await playing.tab.roster()).toEqual([]);
  await erased;
  expect(await playing.phone.restart().roster()).toEqual([]);
});

test('one choice, a half-typed name or being someone’s replacement keeps it', async () => {
  const [chosen, typing] = [await begun(), await begun()];
  chosen.state.dispatch({ type: 'learnSkill', name: 'Athletics' });
  typing.state.draft('name', { type: 'rename', name: 'Nig' });
  const replacement = await begun(replacementFor(operative({ state: 'dead', hp: 0 })));
  expect([chosen, typing, replacement].map(drop)).toEqual([false, false, false]);
});
