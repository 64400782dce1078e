import { expect, test } from 'vitest';
import { loadGame } from '../../../../app/games';
import { giftOf } from '../../../../rules/core/book/as-gift';
import { previewChanges } from '../../../../rules/core/engine/preview';
import { effectsText } from './effects-text';

async function promptFor(id, shelf, fields) {
  const game = await loadGame(id);
  const [{ rules }, { kinds }] = await Promise.all([game.table(), game.importer()]);
  const terms = { kind: 'gift', ...giftOf({ game, rules, kinds }, { shelf, fields }, 1) };
  const accept = { type: 'receive', terms, from: 'The GM', title: '', anyway: true };
  return effectsText(terms, previewChanges(game.withMoves(rules.moves), game.blank(), accept));
}

test('loot’s prompt has its figures, and where it goes', async () => {
  const fields = { name: 'Fork', class: 'Handgun', damage: 2 };
  expect(await promptFor('psiops', 'items', fields)).toMatch(/\+2.*It goes to: /);
});

test('loot’s prompt names no place where the sheet shows none', async () => {
  expect(await promptFor('beam-saber', 'pilot gear', { name: 'Cutter', load: 2 })).toBe('load 2');
});
