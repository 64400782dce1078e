import { describe, expect, test } from 'vitest';
import { alien } from '../../rules/alien/game';
import { beamSaber } from '../../rules/beam-saber/game';
import { seeded } from '../../rules/core/testing/dice';
import { problemIn } from '../../rules/core/sheet/fields';
import { GAMES, loadGame } from '../../rules/core/testing/games';
import { gm } from '../../rules/gm/game';
import { psiops } from '../../rules/psiops/game';
import { sojourner } from '../../rules/sojourner/game';
import { twilight } from '../../rules/twilight/game';
import { Phone } from '../testing/phone';

const SECRET = 'Hush';

function sheetAfter(game, ...commands) {
  return [game.quickStart('2026-03-01'), ...commands].reduce((sheet, command) => {
    const outcome = game.play(sheet, command, seeded(1));
    expect(outcome.reason).toBeUndefined();
    return outcome.sheet;
  }, game.blank());
}

const inProfile = (sheet, ...fields) => ({
  ...sheet,
  profile: { ...sheet.profile, ...Object.fromEntries(fields.map((field) => [field, SECRET])) },
});

const GRADES = { failure: 0, partial: 0, success: 0, critical: 0 };
const missionOf = (number) => ({
  number,
  name: `Mission ${number}`,
  startedOn: '',
  notes: `${SECRET} ${number}`,
  injuries: 0,
  rolled: GRADES,
  expected: GRADES,
});
const past = (number) => ({ ...missionOf(number), endedOn: '', drive: '', advance: null });

/** A sheet of each game with a secret in every private place. */
const WITH_SECRETS = {
  psiops: () => ({
    ...sheetAfter(psiops),
    drive: { name: 'Flux', answer: SECRET, condition: '' },
    record: [past(1)],
    mission: { ...missionOf(2), rendezvousUsed: false, standIn: { name: 'Flux', answer: SECRET } },
  }),
  alien() {
    const sheet = inProfile(sheetAfter(alien), 'Agenda');
    const ratings = { ...sheet.ratings, Strength: 7, Agility: 4, Wits: 7, Empathy: 2 };
    return { ...sheet, android: true, passing: true, ratings, damage: 5 };
  },
  twilight: () => inProfile(sheetAfter(twilight), 'Moral code', 'Big dream'),
  'beam-saber': () => ({
    ...inProfile(sheetAfter(beamSaber), 'Your drive'),
    connections: [
      {
        id: 90,
        name: 'Ito',
        note: '',
        quantity: 1,
        modifiers: [],
        ticks: 1,
        beliefs: [SECRET],
        rival: false,
      },
    ],
  }),
  sojourner: () => inProfile(sheetAfter(sojourner), 'Motivation', 'Objectives'),
  gm: () => {
    const clock = { name: SECRET, segments: 4, danger: true, secret: true };
    const commands = [
      { type: 'addFoes', name: SECRET },
      { type: 'addClock', clock },
    ];
    return commands.reduce((sheet, command) => gm.play(sheet, command, seeded(1)).sheet, {
      ...sheetAfter(gm),
      game: 'psiops',
    });
  },
};

async function opened(game, sheet) {
  const tab = new Phone(loadGame).openTab();
  return tab.open(tab.characters.create(game, sheet));
}

const shared = async ({ tab, id }, included) => (await tab.characters.backups.shares(id)).sheet(included);
const hidden = (game, sheet) => game.privacy.replace(sheet, game.blank());

describe.each([...GAMES, gm])('$id', (game) => {
  test('a shared sheet has no private things unless they are switched on, and is still a valid sheet', async () => {
    const sheet = WITH_SECRETS[game.id]();
    const playing = await opened(game, sheet);
    playing.notes.write(SECRET);
    const link = await shared(playing);
    expect(JSON.stringify(link)).not.toContain(SECRET);
    expect(problemIn(game.schema, link.characters[0].sheet)).toBeFalsy();
    const { rules } = await game.table();
    const vitals = rules.shownVitals?.(sheet) ?? game.summarize(sheet).vitals;
    const { card } = await playing.tab.characters.backups.shares(playing.id);
    expect(game.summarize(link.characters[0].sheet).vitals).toEqual(vitals);
    expect(card.teammates[0].summary.vitals).toEqual(vitals);
    expect((await shared(playing, { notes: true })).characters).toMatchObject([
      { sheet: link.characters[0].sheet, notes: SECRET },
    ]);
    expect((await shared(playing, { privateThings: true })).characters).toMatchObject([{ sheet, notes: '' }]);
  });

  test('a link without private things erases none of the receiver’s, and one with them replaces those', async () => {
    const sheet = WITH_SECRETS[game.id]();
    const playing = await opened(game, sheet);
    const replace = (link) => playing.tab.import(link, { ownership: 'mine', resolution: 'replace' });
    const link = await shared(playing);
    expect(await replace(link)).toEqual(['identical']);

    playing.state.dispatch({ type: 'rename', name: 'Since' });
    expect(await replace(link)).toEqual(['replaced']);
    expect(playing.sheet).toEqual(sheet);

    await replace({ ...link, withoutPrivate: undefined });
    expect(JSON.stringify(playing.sheet)).not.toContain(SECRET);
  });
});

test('an android passes as a human of 14 points, with none above 4 but the career’s key attribute', async () => {
  const android = { ...WITH_SECRETS.alien(), career: null };
  expect(hidden(alien, android)).toMatchObject({
    android: false,
    ratings: { Strength: 4, Agility: 4, Wits: 4, Empathy: 2 },
  });
});

test('an android makes the very link that a human with its attributes would', async () => {
  const human = sheetAfter(alien);
  const linkOf = async (sheet) => {
    const link = await shared(await opened(alien, sheet));
    return { ...link, characters: [{ ...link.characters[0], id: '' }] };
  };
  expect(await linkOf({ ...human, android: true })).toEqual(await linkOf(human));
  const strong = { ...human, ratings: { ...human.ratings, Strength: 7 } };
  expect(await linkOf({ ...strong, android: true, passing: true })).toEqual(await linkOf(strong));
  expect(alien.privacy.replace(hidden(alien, strong), strong)).toEqual(strong);
});

test('PSIOPS notes follow a mission onto the record, and an answer does not follow to another drive', async () => {
  const here = WITH_SECRETS.psiops();
  const later = {
    ...here,
    drive: { ...here.drive, name: 'Another' },
    mission: null,
    record: [past(1), past(2)],
  };
  expect(psiops.privacy.replace(hidden(psiops, later), here)).toMatchObject({
    drive: { answer: '' },
    record: [{ notes: 'Hush 1' }, { notes: 'Hush 2' }],
  });
});
