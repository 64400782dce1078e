import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../core/game-ids';
import { stalenessOf } from '../core/table/gm-requests';
import { gm } from './game';
import { nextScene, stageCommand, startCommand } from './mission-commands';
import { group, saltHarbor } from './testing/missions';
import { ANN, BO, Screen } from './testing/screen';

const names = (things) => things.map(({ name }) => name);

function running(game = 'psiops') {
  const [screen, mission] = [new Screen(game), saltHarbor(game)];
  const start = screen.play(startCommand(mission, [ANN]));
  const go = (index, more) => screen.play({ ...stageCommand(mission, mission.scenes[index]), ...more });
  const hurt = (name, by) => screen.play({ type: 'stepFoe', id: screen.foe(name).id, track: 'lost', by });
  const tick = (name) =>
    screen.play({ type: 'tickClock', id: screen.sheet.clocks.find((each) => each.name === name).id, by: 1 });
  return { screen, mission, start, go, hurt, tick };
}

describe.each(GAME_IDS)('in %s', (game) => {
  test('a mission starts at its first scene, and players learn nothing of the others', () => {
    const { screen, start } = running(game);
    expect(screen.board.mission).toEqual({ name: 'Salt Harbor', scene: 1 });
    expect(names(screen.board.foes)).toEqual(['Guard 1', 'Guard 2', 'Guard 3', 'Guard 4']);
    expect(JSON.stringify([screen.board, start.requests, gm.summarize(screen.sheet)])).not.toMatch(
      /Thaw|The ice/,
    );
    expect(JSON.stringify(screen.sheet)).not.toMatch(/Cable|Operator|Colonel|truck|never lost/);
  });

  test('a scene replaces the foes, the fight and the clocks that do not last', () => {
    const { screen, go } = running(game);
    screen.play({ type: 'addClock', clock: { name: 'By hand', segments: 4, danger: false } });
    screen.play({ type: 'startFight' });
    go(1);
    expect(names(screen.sheet.foes)).toEqual(['Operator 1', 'Operator 2', 'Lurker']);
    expect(names(screen.sheet.clocks)).toEqual(['Thaw', 'By hand', 'Static']);
    expect(screen.board).toMatchObject({ fight: null, mission: { scene: 2 } });
    expect(JSON.stringify(screen.board)).not.toMatch(/Lurker|Guard|Cable/);
  });

  test('the end clears the screen, and is filed under the mission', () => {
    const { screen } = running(game);
    expect(screen.play({ type: 'endMission', to: [ANN] }).chapter).toBe(1);
    expect(screen.sheet).toMatchObject({ foes: [], clocks: [], fight: null, mission: null });
    expect(screen.sheet.chapters).toEqual([{ number: 1, name: 'Salt Harbor' }]);
  });

  test('each of a group attacks its own target, and has then acted', () => {
    const { screen } = running(game);
    screen.play({ type: 'startFight' });
    const ids = screen.sheet.foes.slice(0, 3).map(({ id }) => id);
    const strikes = [ANN, BO, ANN].map((at, index) => ({ foe: ids[index], at }));
    const highest = ({ count, sides }) => Array.from({ length: count }, () => sides);
    const { requests, sheet } = gm.play(screen.sheet, { type: 'groupAttack', strikes }, highest);
    expect(requests.map(({ id, foe, to }) => [id, foe, to])).toEqual(
      strikes.map(({ foe, at }) => [foe, foe, [at]]),
    );
    expect(sheet.fight.acted).toEqual(ids.map((id) => `foe ${id}`));
    expect(gm.play(sheet, { type: 'nextRound' }, highest).sheet.fight.acted).toBeUndefined();
  });
});

test('operatives are asked to start, join and end the mission', () => {
  const { screen, start } = running();
  const later = [screen.play({ type: 'deploy', to: [BO] }), screen.play({ type: 'endMission', to: [ANN] })];
  expect([start, ...later].flatMap(({ requests }) => requests)).toMatchObject([
    { kind: 'mission', name: 'Salt Harbor', to: [ANN] },
    { kind: 'mission', name: 'Salt Harbor', to: [BO] },
    { kind: 'end mission', to: [ANN] },
  ]);
});

test('a mission with no preparation keeps the foes that were added for it', () => {
  const screen = new Screen('alien').add('Drone');
  screen.play({ type: 'startMission', name: ' ' });
  expect([screen.board.mission, names(screen.sheet.foes)]).toEqual([{ name: 'Mission 1' }, ['Drone']]);
});

test('the offers carry on the survivors with their fight, and the clocks with their ticks', () => {
  const { screen, mission, hurt, tick } = running();
  screen.play({ type: 'startFight' });
  hurt('Guard 1', -6);
  hurt('Guard 2', -2);
  tick('Alarm');
  const [survivors] = screen.try(stageCommand(mission, mission.scenes[1])).offers;
  const [clocks] = screen.try(survivors.command).offers;
  expect(screen.play(clocks.command).offers).toEqual([]);
  expect(names(screen.sheet.foes).slice(0, 4)).toEqual(['Guard 2', 'Guard 3', 'Guard 4', 'Operator 1']);
  expect([screen.numbers('Guard 2'), screen.sheet.fight.round, screen.sheet.clocks[0].filled]).toEqual([
    [4],
    1,
    1,
  ]);
});

test('a scene comes back as it was left, with no check due, unless it starts afresh', () => {
  const { screen, go, hurt, tick } = running();
  hurt('Guard 1', -6);
  hurt('Guard 2', -2);
  tick('Alarm');
  tick('Thaw');
  go(2);
  go(0);
  expect([names(screen.sheet.foes), screen.numbers('Guard 2')]).toEqual([
    ['Guard 2', 'Guard 3', 'Guard 4'],
    [4],
  ]);
  expect([screen.sheet.clocks.map(({ filled }) => filled), screen.reminders]).toEqual([[1, 1], []]);
  expect(screen.foe('Guard 2').of).toBe(4);
  go(0, { afresh: true });
  expect(screen.sheet.foes).toHaveLength(4);
  expect(screen.sheet.clocks).toMatchObject([
    { name: 'Thaw', filled: 1 },
    { name: 'Alarm', filled: 0 },
  ]);
});

test('a later scene’s leader lends no morale', () => {
  const { screen } = running();
  const failed = screen.try(screen.actOf('Guard 1', 'morale'), 6);
  expect([failed.sheet.foes[0].state.routed, failed.offers]).toEqual([1, []]);
});

test('what waited on a scene’s foe ends with the scene, in both directions', () => {
  const { screen, go } = running();
  const [attack] = screen.play(screen.actOf('Guard 1', 'attack', { to: [ANN] })).requests;
  const hit = screen.hitOn('Guard 1', { amount: 3 });
  go(1);
  expect([stalenessOf(attack, screen.board), screen.try(hit).reason]).toEqual([
    'That foe is gone.',
    'Guard 1 is gone.',
  ]);
});

test('a scene is refused whole if it is another mission’s, is already on, or has too many foes', () => {
  const { screen, mission } = running();
  const [first, second] = mission.scenes;
  const horde = { ...second, foes: [1, 2, 3].map((id) => group(id, 'Rat', 30)) };
  expect(
    [
      stageCommand({ ...mission, key: 'other' }, second),
      stageCommand(mission, first),
      stageCommand(mission, horde),
    ].map((command) => screen.try(command).reason),
  ).toEqual([
    'That scene is not part of Salt Harbor.',
    'That scene is already on.',
    expect.stringContaining('60 foes'),
  ]);
});

test('a start that is refused for a long text names the text', () => {
  const [screen, mission] = [new Screen('psiops'), saltHarbor()];
  const withFoe = (foe) => ({
    scenes: [{ ...mission.scenes[0], foes: [{ ...group(1, 'Rat', 2), ...foe }] }],
  });
  expect(
    [
      { briefing: 'a'.repeat(10_003) },
      withFoe({ note: 'a'.repeat(2001) }),
      withFoe({ name: 'a'.repeat(201) }),
    ].map((change) => screen.try(startCommand({ ...mission, ...change }, [])).reason),
  ).toEqual([
    'The briefing is 3 characters too long. Shorten it under Prepare.',
    'The note on Rat is 1 character too long. Shorten it under Prepare.',
    expect.stringContaining('The name of a foe'),
  ]);
});

test('when the present scene has been deleted, the next is the first that has not been played', () => {
  const { screen, mission, go } = running();
  go(1);
  mission.scenes.splice(1, 1);
  expect(nextScene(mission, screen.sheet.mission).name).toBe('The voice');
});

test('a shared screen holds no foe of a scene that was left', () => {
  const { screen, go } = running();
  go(1);
  expect(JSON.stringify(gm.privacy.replace(screen.sheet, gm.blank()))).not.toMatch(/Guard|Alarm|Lurker/);
});

test('a foe that is returned to does not share its name with a survivor who comes along', () => {
  const { screen, mission, go } = running();
  mission.scenes[1].foes = [group(6, 'Guard', 2)];
  go(1);
  go(0, { keepsFoes: true });
  expect(names(screen.sheet.foes).toSorted()).toEqual([1, 2, 3, 4, 5, 6].map((each) => `Guard ${each}`));
});

test('an open roll on a table shows players only its dice, even while a foe is hidden', () => {
  const screen = new Screen('alien').add('Lurker', {}, { hidden: true });
  const table = { name: 'Who is the traitor', dice: 'D6', rows: '1-6 Ann' };
  expect(screen.play({ type: 'rollTable', table }, 3).concealed).toBe(true);
});

test('a screen that is shared without its private things has nothing of a scene that was left', () => {
  const { screen, go } = running();
  go(1);
  expect(JSON.stringify(screen.sheet)).toMatch(/Guard/);
  expect(JSON.stringify(gm.privacy.replace(screen.sheet, gm.blank()))).not.toMatch(/Guard|Alarm|Lurker/);
});
