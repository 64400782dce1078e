import { expect, test } from 'vitest';
import { rollsOf } from './feed';

test('the feed has a roll’s dice, figures and changes to vitals, and no remark, reason or other change', () => {
  const roll = { type: 'roll', dice: [{ sides: 6, face: 4 }], bonus: 1, total: 5, verdict: '', grade: null };
  const change = (id) => ({ type: 'change', id, label: id, from: '2', to: '1' });
  const events = [
    { ...roll, modifiers: [{ source: 'Secret talent', effect: '+1' }] },
    { type: 'note', text: 'A remark' },
    { type: 'figure', label: 'Damage', value: '3', why: 'Secret talent' },
    change('hp'),
    change('stolen keycard'),
  ];
  const step = { id: 's', revision: 2, title: 'Roll', events, dice: [{}], amends: null, undone: false };
  const [shown] = rollsOf({ steps: [step], since: 1, vitals: ['hp'], before: [], others: [] });
  expect(shown.events).toEqual([
    { ...roll, modifiers: [] },
    { type: 'figure', label: 'Damage', value: '3' },
    change('hp'),
  ]);
});
