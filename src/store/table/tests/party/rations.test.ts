import { describe, expect, test } from 'vitest';
import { party } from '../../testing/party';
import { inTurn } from '../../testing/tables';

describe('Next shift', () => {
  test('shares out what one lacks, and names whoever goes without', async () => {
    const { gm, ann, bo, next, remarks } = await party({ water: 1 }, { food: 0, water: 0 });
    await next(3);
    expect(remarks()).toEqual(
      expect.arrayContaining([
        'At the day’s end, Ann shares food with Bo.',
        'There is no water today for Bo.',
        'Bo has no task and has not slept.',
      ]),
    );
    await next();
    expect([ann.sheet.food, bo.sheet.food, bo.sheet.conditions]).toEqual([
      1,
      0,
      ['Dehydrated', 'Sleep deprived'],
    ]);
    expect(gm.state.latest.events.flatMap(({ text }) => text ?? [])).toEqual([
      'Ann shares food with Bo.',
      'Without water: Bo.',
      'Without sleep: Ann and Bo.',
    ]);
  });

  test('feeds someone whose phone is away for days, out of what the others will have by then, and lets them sleep', async () => {
    const { network, gm, ann, bo, tapNext } = await party({ water: 5 }, { water: 0, damage: 3 });
    bo.state.dispatch({ type: 'planTask', shift: 3, task: 'Sleep' });
    await network.calm();
    for (const who of [ann, bo]) network.cutOff(who);
    for (let count = 0; count < 12; count++) tapNext();
    expect(gm.state.latest.events).toContainEqual({ type: 'note', text: 'Without water: Bo.' });
    await network.calm();
    expect([ann.sheet.water, bo.sheet.damage, bo.sheet.conditions]).toEqual([0, 3, ['Dehydrated']]);
  });

  test.each(['ann', 'bo'])('shares a ration once if it is undone after %s has moved on', async (mover) => {
    const table = await party({}, { food: 0 });
    const { network, gm, ann, bo, next } = table;
    await next(4);
    table[mover].adjust('XP', 1);
    await inTurn(network, () => gm.state.undo());
    await next();
    expect([ann.sheet.food, bo.sheet.food, bo.sheet.conditions]).toEqual([1, 0, ['Sleep deprived']]);
  });

  test('takes the rations that a phone shared while it was away, however long that was', async () => {
    const { network, ann, bo, tapNext } = await party({ food: 0 }, { food: 9 });
    network.cutOff(bo);
    for (let count = 0; count < 13; count++) {
      tapNext();
      await network.calm({ away: [bo] });
    }
    await network.calm();
    expect([ann.sheet.conditions.includes('Starving'), bo.sheet.food]).toEqual([false, 9 - 3]);
  });

  test.each([4, 13])(
    'feeds nobody from a pack that was emptied out of reach, %i shifts on',
    async (shifts) => {
      const { network, ann, bo, tapNext } = await party({ food: 0 }, { food: 9 });
      network.cutOff(bo);
      bo.adjust('Food', -9);
      for (let count = 0; count < shifts; count++) {
        tapNext();
        await network.calm({ away: [bo] });
      }
      await network.calm();
      expect(ann.asked).toHaveLength(Math.floor(shifts / 4));
      await inTurn(network, ...ann.asked.map(() => () => ann.accept()));
      expect([ann.sheet.conditions.includes('Starving'), ann.sheet.food, bo.sheet.food]).toEqual([
        true,
        0,
        0,
      ]);
    },
  );

  test('takes a ration that was never shared out of what its receiver has found since', async () => {
    const { network, ann, bo, tapNext } = await party({ food: 0 }, { food: 9 });
    network.cutOff(bo);
    bo.adjust('Food', -8);
    for (let count = 0; count < 4; count++) tapNext();
    await network.calm({ away: [bo] });
    ann.adjust('Food', 2);
    await network.calm();
    await inTurn(network, () => ann.accept());
    const fed = [ann, bo].map(({ sheet }) => [sheet.food, sheet.conditions.includes('Starving')]);
    expect(fed).toEqual([
      [1, false],
      [0, false],
    ]);
  });

  test.each(['gm', 'bo'])(
    'takes a ration that was never shared once, if %s undoes the shift',
    async (who) => {
      const table = await party({ food: 0 }, { food: 9 });
      const { network, ann, bo, tapNext, next } = table;
      network.cutOff(bo);
      bo.adjust('Food', -9);
      for (let count = 0; count < 4; count++) tapNext();
      await network.calm({ away: [bo] });
      ann.adjust('Food', 3);
      await network.calm();
      await inTurn(
        network,
        () => ann.accept(),
        () => table[who].state.undo(),
      );
      await next();
      await inTurn(network, () => ann.accept());
      expect(ann.sheet.food).toBe(3 - 1);
    },
  );

  test('takes a ration that a phone shared while away once, though the time has been set since', async () => {
    const { network, gm, ann, bo, tapNext } = await party({ food: 0 }, { food: 9 });
    const setTime = (shift) => () => gm.state.dispatch({ type: 'setDay', shift });
    network.cutOff(bo);
    for (let count = 0; count < 4; count++) tapNext();
    await network.calm({ away: [bo] });
    await inTurn(network, setTime(1), setTime(2));
    expect([ann.sheet.conditions.includes('Starving'), bo.sheet.food]).toEqual([false, 9 - 1]);
  });

  test('takes nothing from someone who keeps their rations', async () => {
    const { ann, bo, next } = await party({ travel: { keepsRations: true } }, { food: 0 });
    await next(4);
    expect([ann.sheet.food, bo.sheet.conditions]).toEqual([2, ['Starving', 'Sleep deprived']]);
  });
});
