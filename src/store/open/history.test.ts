import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../rules/core/testing/dice';
import { psiops } from '../../rules/psiops/game';
import { TALENTS } from '../../rules/psiops/tables/talents';
import { anyCommand } from '../../rules/psiops/testing/commands';
import { operative } from '../../rules/psiops/testing/table';
import { applyChange, bareChange, latestStep, nextRedo, plan } from './history';
import { reopened, stored } from '../testing/phone';

test('in random play a refusal makes no change, undo restores each sheet exactly, and redo brings it back', () => {
  const start = applyChange(
    [],
    bareChange(
      psiops,
      { id: 'a', revision: 0 },
      operative({ talents: TALENTS }),
      { title: '', events: [] },
      { id: '0', at: 0 },
    ),
  );

  fc.assert(
    fc.property(
      fc.array(fc.tuple(anyCommand, fc.nat(3)), { minLength: 20, maxLength: 40 }),
      fc.nat(),
      (commands, seed) => {
        const dice = seeded(seed);
        let timeline = start;
        const json = () => JSON.stringify(timeline.record.sheet);
        const perform = (intent) => {
          const result = plan(psiops, timeline, intent, dice, {
            id: String(timeline.record.revision),
            at: 0,
          });
          if (result.kind === 'change') timeline = applyChange(timeline.steps, result.change);
          return result.kind === 'change';
        };

        const sheets = [json()];
        for (const [command, pick] of commands) {
          if (perform({ type: 'play', command })) sheets.push(json());
          expect(json()).toBe(sheets.at(-1));
          const latest = latestStep(timeline);
          const offer = latest?.offers.flatMap((each) => each.choices ?? each)[pick];
          if (offer && perform({ type: 'amend', stepId: latest.id, command: offer.command }))
            sheets.push(json());
        }
        for (const sheet of sheets.slice(0, -1).toReversed()) {
          perform({ type: 'undo', stepId: latestStep(timeline).id });
          expect(json()).toBe(sheet);
        }
        for (const sheet of sheets.slice(1)) {
          perform({ type: 'redo', stepId: nextRedo(timeline).id });
          expect(json()).toBe(sheet);
        }
      },
    ),
    { seed: 7, numRuns: 100 },
  );
});

test('the last 100 steps can be undone after reopening', async () => {
  const first = await stored();
  for (let tap = 0; tap < 105; tap++) first.adjust('momentum', 1);
  const next = await reopened(first);
  for (let tap = 0; tap < 105; tap++) next.state.undo();
  expect([next.sheet.momentum, next.state.notice.text]).toEqual([7, 'There is nothing to undo.']);
});

test('an offer survives reopening, replaces the first result, and is undone on its own', async () => {
  const first = await stored();
  first.roll(3, 4);
  const tab = await reopened(first);
  tab.state.amend(tab.state.latest.offers[0].choices[0].command, [
    { label: 'Skill re-roll', sides: 6, faces: [6] },
  ]);
  expect(tab.sheet.momentum).toBe(4);
  expect((await tab.open.log(null, 2)).map(({ struck }) => struck)).toEqual([null, 'amended']);

  tab.state.undo();
  await tab.settled();
  expect(tab.sheet.momentum).toBe(3);
  expect((await tab.open.log(null, 3)).map(({ struck }) => struck)).toEqual([null, 'undone', null]);
});

test('a new command ends the offers and the redo', async () => {
  const tab = await stored();
  tab.roll(3, 4);
  tab.roll(5, 5);
  tab.state.undo();
  tab.adjust('stress', 1);
  expect([tab.state.latest.offers, tab.state.undone]).toEqual([[], null]);
});

test('with real dice nothing applies until the last face', async () => {
  const tab = await stored({ stress: 5 });
  tab.adjust('stress', 1);
  const check = { label: 'Stress check', sides: 6, faces: [1, 1] };
  const before = tab.sheet;
  expect(tab.state.dispatch({ type: 'stressCheck' }, [check]).request).toMatchObject({
    label: 'Panic',
    count: 1,
  });
  expect(tab.sheet).toBe(before);
  tab.state.dispatch({ type: 'stressCheck' }, [check, { label: 'Panic', sides: 6, faces: [2] }]);
  expect(tab.sheet.effects).toEqual(['Frail']);
});

test('the log is filed by mission, and read a page at a time', async () => {
  const tab = await stored();
  tab.roll(1, 1);
  tab.state.dispatch({ type: 'endMission', today: '2026-03-08' });
  tab.adjust('momentum', 1);
  tab.state.dispatch({ type: 'startMission', name: 'Ice', today: '2026-03-09' });
  await tab.settled();
  const titles = async (chapter, limit) => (await tab.open.log(chapter, limit)).map(({ title }) => title);
  expect(await titles(1, 2)).toEqual(['Glass Harbor ends', 'Strength']);
  expect([await titles(0, 9), await titles(2, 9)]).toEqual([['Momentum'], ['Ice begins']]);
});
