import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillAClock, playCampaign } from '../core/testing/campaign';
import { arbitrary, commandsFrom, playAtRandom } from '../core/testing/table';
import { WEAPON_KINDS } from '../year-zero/weapons';
import { alien } from './game';
import { ATTRIBUTES, RESPONSES, SKILLS, SPANS, XP_QUESTIONS } from './tables';
import { crew } from './testing/table';

test('random play keeps the sheet within its schema and limits', () => {
  const { of, between, rarely, sane, text, maybe } = arbitrary;
  const roll = { modifier: sane(-3, 3), helpers: sane(0, 3), against: between(0, 1), passive: rarely };
  const id = between(1, 2);
  const options = {
    skill: { rating: of([...ATTRIBUTES, ...SKILLS]), ...roll },
    attack: {
      weapon: of([null, 1, 2]),
      range: sane(0, 4),
      saveAmmo: rarely,
      burst: maybe(of([1, 2, 3])),
      ...roll,
    },
    time: { span: of(SPANS), resting: fc.boolean(), moving: rarely },
    response: {},
    panic: {},
    endPanic: {},
    setResponse: { response: of(RESPONSES), held: fc.boolean() },
    damage: { base: sane(0, 3), barrier: between(0, 1) },
    criticalInjury: {},
    deathRoll: roll,
    treatSelf: { injury: id },
    treated: { injury: id, success: fc.boolean() },
    hardship: roll,
    fall: { metres: sane(1, 5), jump: rarely },
    fire: { intensity: sane(1, 6) },
    irradiate: {},
    acid: { dice: maybe(sane(1, 9)) },
    endHazard: { hazard: of(['acid', 'fire', 'hardship']) },
    detect: roll,
    hide: {},
    setStealth: { stealth: maybe(of(['hiding', 'ambushing'])) },
    track: { power: id },
    supply: { list: of(['supplies', 'weapons']), id },
    reload: { id },
    endSession: { answers: fc.subarray([...XP_QUESTIONS]) },
    raiseSkill: { skill: of(SKILLS) },
    buyTalent: { name: text },
    pickCareer: { career: between(0, 9) },
    finishCreation: { rollTheRest: fc.boolean() },
    adjust: {
      counter: of([...ATTRIBUTES, 'Stamina', 'Health', 'Stress', 'Resolve', 'Story points', 'Health bonus']),
      by: sane(-2, 2),
    },
    entry: {
      list: of(['talents', 'gear', 'supplies', 'weapons', 'injuries']),
      id: of([null, 1, 2]),
      edit: fc.option(
        fc.record({ name: text, quarters: sane(0, 20), quantity: sane(0, 3), kind: of(WEAPON_KINDS) }),
      ),
    },
    rename: { name: text },
    flag: { flag: of(['android', 'fatigued', 'dead']), on: rarely },
    waive: {},
  };
  const veteran = crew({
    ratings: { Strength: 5, Agility: 5 },
    xp: 50,
    storyPoints: 3,
    stress: 2,
    weapons: [{ fullAuto: true }, { feed: 'single shot' }],
    supplies: [{ rating: 6 }],
    injuries: [{ limit: 'shift' }],
  });
  const played = playAtRandom(
    alien,
    [veteran, alien.blank()],
    commandsFrom(options, ['skill', 'attack', 'waive', 'adjust']),
    (sheet) => ({
      'the dead owe nothing': !sheet.dead || sheet.owed.length === 0,
      'Deflated and the rest are held once': new Set(sheet.responses).size === sheet.responses.length,
    }),
    150,
  );
  expect(Object.keys(options).filter((type) => !played.has(type))).toEqual([]);
});

test('120 sessions, each with a find, a clock, an injury kept on the sheet and every XP, meet no limit', () => {
  const sheet = playCampaign(alien, 120, (player, session) => {
    const { must, may } = player;
    must({ type: 'skill', rating: 'Observation' });
    may({ type: 'response' });
    must({ type: 'entry', list: 'gear', id: null, edit: { name: `Find ${session}`, quarters: 0 } });
    must({ type: 'entry', list: 'injuries', id: null, edit: { name: `Scar ${session}` } });
    fillAClock(player, `Countdown ${session}`);
    must({ type: 'endSession', answers: XP_QUESTIONS });
    must({ type: 'buyTalent', name: `Talent ${session}` });
  });
  // Nine XP a session, less five for the talent.
  expect(sheet.xp).toBe(480);
});
