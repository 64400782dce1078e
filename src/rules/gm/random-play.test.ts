import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../core/game-ids';
import { arbitrary, commandsFrom, playAtRandom } from '../core/testing/table';
import { gm } from './game';
import { gmRulesOf } from './games';
import { saltHarbor } from './testing/missions';
import { Screen } from './testing/screen';

const { of, between, maybe, text } = arbitrary;
const ANN = { id: 'ann', name: 'Ann' };

test.each(GAME_IDS)('random play on a %s screen keeps it whole, and reports every change', (game) => {
  const screen = new Screen(game).add('Guard', {}, { count: 3 });
  screen.play({
    type: 'card',
    id: null,
    card: { name: 'Ito', note: '', vitals: gmRulesOf({ game }).vitals },
  });
  screen.play({ type: 'addClock', clock: { name: 'Alarm', segments: 4, danger: true } });
  const { foeActions, squadRequests, tools, tracks } = gmRulesOf({ game });
  const [foe, card, clock] = [between(1, 3), of([4]), of([5])];
  const scene = of(saltHarbor(game).scenes.map((each, index) => ({ ...each, number: index + 1 })));
  const options = {
    addFoes: { name: text, count: between(1, 2) },
    editFoe: { id: foe, edit: fc.record({ note: text, hidden: fc.boolean(), showsHarm: fc.boolean() }) },
    stepFoe: { id: foe, track: of(tracks.map(({ key }) => key)), by: between(-9, 9) },
    removeFoe: { id: foe },
    clearFallen: {},
    ...(gmRulesOf({ game }).statuses && {
      setStatus: { id: foe, status: of(gmRulesOf({ game }).statuses), isOn: fc.boolean() },
    }),
    groupFoes: { ids: fc.array(foe, { minLength: 1, maxLength: 3 }) },
    reveal: {},
    stepCard: { id: card, vital: between(0, 1), by: between(-9, 9) },
    removeCard: { id: card },
    tickClock: { id: clock, by: between(-1, 2) },
    hideClock: { id: clock, secret: fc.boolean() },
    startMission: { name: text, key: of(['salt']), scene: maybe(scene) },
    stageScene: {
      key: of(['salt']),
      scene,
      afresh: fc.boolean(),
      keepsFoes: fc.boolean(),
      keepsClocks: fc.boolean(),
    },
    endMission: { keepsFoes: fc.boolean() },
    startFight: {},
    nextRound: { squad: of([[ANN]]) },
    ...(gmRulesOf({ game }).rounds?.dealing && {
      nextTurn: {},
      giveTurn: { place: between(0, 3) },
      removePlace: { place: between(0, 3) },
      addPlace: { name: text },
    }),
    endFight: {},
    act: {
      act: of(Object.keys({ ...foeActions, ...squadRequests, ...tools })),
      foe: maybe(foe),
      to: of([[ANN]]),
    },
  };
  const played = playAtRandom(gm, [screen.sheet], commandsFrom(options, ['act']), () => ({}), 40);
  expect(Object.keys(options).filter((type) => !played.has(type))).toEqual([]);
});
