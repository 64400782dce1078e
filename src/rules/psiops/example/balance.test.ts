import { expect, test } from 'vitest';
import { seeded } from '../../core/testing/dice';
import { evening, fight } from '../testing/fight';
import { example } from '.';

// docs/psiops.md has the figures, and the command that prints them.
const RUNS = Number(process.env.DOGTAG_FIGHTS ?? 10);
const { scenes, ready } = example.mission('key', '2026-01-01');
const sheets = ready.map(({ sheet }) => sheet);

/** The first scene's advice for two operatives. */
const forTwo = (groups) =>
  groups
    .filter(({ name }) => !['Guard dog', 'Listener', 'Marksman'].includes(name))
    .map((group) => ({ ...group, count: Math.max(1, Math.floor(group.count / 2)) }));

/** Percentages of the runs, for a squad of four and for one of two. */
function simulate(label, play) {
  const results = [4, 2].map((size) => {
    const runs = Array.from({ length: RUNS }, (_, seed) => {
      const squad = [...sheets, ...sheets].slice(seed % 4, (seed % 4) + size);
      return play(squad, size === 2 ? forTwo : (groups) => groups, seeded(seed + 1));
    });
    const share = (holds) => Math.round((100 * runs.filter(holds).length) / RUNS);
    return {
      won: share(({ isWon }) => isWon),
      hurt: share(({ squad }) => squad.some(({ injuries, state }) => injuries > 0 || state === 'dead')),
      killed: share(({ squad }) => squad.some(({ state }) => state === 'dead')),
      rounds: runs.reduce((total, { rounds }) => total + rounds, 0) / RUNS,
    };
  });
  if (process.env.DOGTAG_FIGHTS) console.log(label, JSON.stringify(results));
  return results;
}

test.each(scenes)('a fresh squad usually wins the fight in $name, in a few rounds', ({ name, foes }) => {
  for (const { won, rounds } of simulate(name, (squad, sized, dice) => fight(squad, sized(foes), dice)))
    expect([won >= 60, rounds < 6]).toEqual([true, true]);
});

test('a squad that takes every fight will probably lose someone, as the mission warns', () => {
  const play = (squad, sized, dice) =>
    evening(
      squad,
      scenes.map(({ foes }) => sized(foes)),
      3,
      dice,
    );
  for (const { killed } of simulate('The evening', play)) expect(killed).toBeGreaterThan(50);
});
