import { expect, test } from 'vitest';
import { copyIn } from '../rules/core/importer/paper';
import { noDice } from '../rules/core/dice/dice';
import { gameNamed, games } from './testing/games';

function copy(id, written, book = []) {
  const { game, importer } = gameNamed(id);
  const { sheet, problems } = copyIn(game, importer.paper, {
    written,
    book,
    today: '2026-03-01',
    dice: noDice,
  });
  return { sheet, problems: Object.fromEntries(problems), summary: game.summarize(sheet) };
}

test.each(games.map(({ game }) => game.id))(
  'every box of the %s page has its own label, and takes its example or its highest step',
  (id) => {
    const fields = gameNamed(id).importer.paper.sections.flatMap((section) => section.fields);
    const filling = (field) =>
      ({
        rating: () => String(field.lowest + field.steps.length - 1),
        number: () => ({ Vitality: '9', Stamina: '9', 'Uninjured maximum HP': '9' })[field.label] ?? '1',
        choice: () => field.options[field.label === 'Nature' ? 0 : 1],
        list: () => field.example,
      })[field.kind]?.() ?? 'Words';
    const written = Object.fromEntries(fields.map((field) => [field.label, filling(field)]));
    expect(Object.keys(written)).toHaveLength(fields.length);
    expect(copy(id, written)).toMatchObject({ summary: { name: 'Words', creating: false } });
  },
);

test('an Alien veteran is past the starting limits, and a line takes its figures from the book or itself', () => {
  const book = [
    { shelf: 'weapons', fields: { name: 'Ward rifle, short', damage: 3 } },
    { shelf: 'gear', fields: { name: 'Flare', quarters: 1, quantity: 9 } },
  ];
  const { sheet } = copy(
    'alien',
    {
      Strength: '5',
      Agility: '5',
      Piloting: '5',
      'Health left': '2',
      Weapons: 'ward rifle, SHORT\nKnife, bonus +1, AP',
      Armor: 'Vest, armor 2, Agility -1',
      Gear: 'flare x4\n\nRope',
    },
    book,
  );
  expect(sheet).toMatchObject({
    ratings: { Strength: 5, Piloting: 5, Wits: 2 },
    damage: 3,
    weapons: [
      { name: 'Ward rifle, short', damage: 3 },
      { name: 'Knife', kind: 'melee', bonus: 1, piercing: true },
    ],
    gear: [
      { armor: 2, worn: true, modifiers: [{ on: 'Agility', amount: -1 }] },
      { name: 'Flare', quantity: 4, quarters: 1 },
      { name: 'Rope', quantity: 1 },
    ],
  });
});

test('an operative’s list uses the equipment table, does not double the kit, and sets down what has no room', () => {
  const { sheet } = copy('psiops', {
    'Uninjured maximum HP': '8',
    Equipment: 'assault rifle\nHelmet\nSmoke grenade x3\nAnvil x4, slots 2',
  });
  const named = (name) => sheet.items.filter((item) => item.name === name);
  expect(sheet.hp).toBe(8);
  expect(named('Assault rifle')).toMatchObject([{ kind: 'Assault rifle', weapon: { damage: 2 } }]);
  expect(['Helmet', 'Smoke grenade', 'Anvil'].map((name) => named(name).length)).toEqual([1, 3, 4]);
  expect(named('Anvil').at(-1).place).toBe('dropped');
});

test('what cannot be read is named by its box', () => {
  expect(copy('twilight', { Damage: '9', XP: 'lots', Weapons: 'Rifle, damage much' }).problems).toEqual({
    Damage: '“9” is not from 0 to 4.',
    XP: '“lots” is not a whole number.',
    Weapons: '“Rifle, damage much”: damage “much” is not a whole number.',
  });
  expect(copy('sojourner', {}).problems).toEqual({ '': 'Enter Vitality and Stamina first.' });
});
