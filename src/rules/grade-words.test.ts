import { expect, test } from 'vitest';
import { table as alien } from './alien/testing/table';
import { table as beamSaber } from './beam-saber/testing/table';
import { noDice } from './core/dice/dice';
import { seeded } from './core/testing/dice';
import { everyGame } from './core/testing/every-game';
import { Table } from './psiops/testing/table';
import { table as sojourner } from './sojourner/testing/table';
import { table as twilight } from './twilight/testing/table';

/** A result gives the count that the odds give as "2+", and says in full what they shorten to fit one line. */
const asInOdds = (verdict) =>
  verdict.replace(/^\d+ successes/, '2+ successes').replace(/^(Partial|Critical) success/, '$1');

test.each(
  everyGame([
    ['psiops', 'action', new Table(), { attribute: 'tactics' }],
    ['psiops', 'attack', new Table(), { means: 'unarmed', attribute: 'strength', range: 'close' }],
    ['psiops', 'defend', new Table(), { attribute: 'reflexes', enemyDamage: 0 }],
    ['alien', 'skill', alien(), { rating: 'Mobility' }],
    ['twilight', 'skill', twilight(), { rating: 'Mobility' }],
    ['beam-saber', 'action', beamSaber(), { action: 'Hunt', position: 'risky', effect: 'standard' }],
    ['sojourner', 'use', sojourner(), { ability: 'Dodge', against: { die: 6 } }],
  ]),
)(
  'in %s, the result of “%s” has the word that its odds gave the grade',
  (_, type, { game, sheet }, options) => {
    const command = { type, ...options };
    const { odds } = game.play(sheet, command, noDice).request.forecast;
    const graded = Array.from({ length: 60 }, (_each, seed) =>
      game.play(sheet, command, seeded(seed)).events.find((event) => event.type === 'roll'),
    ).filter(({ grade }) => grade);
    expect(new Set(graded.map(({ grade }) => grade)).size).toBeGreaterThan(1);
    for (const { grade, verdict } of graded)
      expect(asInOdds(verdict)).toBe(odds.find((each) => each.grade === grade).label);
  },
);
