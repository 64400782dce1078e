import { describe, expect, test } from 'vitest';
import { table as alien } from '../../rules/alien/testing/table';
import { beamSaber } from '../../rules/beam-saber/game';
import { BLANK_GEAR } from '../../rules/beam-saber/moves/pilot/gear';
import { clock, pilot, table as beamSaberTable } from '../../rules/beam-saber/testing/table';
import { noDice } from '../../rules/core/dice/dice';
import { blankEntry } from '../../rules/core/sheet/entries';
import { everyGame } from '../../rules/core/testing/every-game';
import { gm } from '../../rules/gm/game';
import { Screen } from '../../rules/gm/testing/screen';
import { Table } from '../../rules/psiops/testing/table';
import { table as sojourner } from '../../rules/sojourner/testing/table';
import { table as twilight } from '../../rules/twilight/testing/table';
import { Phone, reopened } from '../testing/phone';

const editing = (list, edit, id = 1) => ({ type: 'entry', list, id, edit });
const name = 'Typed';

describe('every text field only changes wording', () => {
  const screen = new Screen('psiops').add('Guard');
  screen.play({ type: 'card', id: null, card: { name: 'Ito', note: '', vitals: [] } });
  test.each(
    everyGame([
      [
        'psiops',
        new Table({ talents: ['Telepathy'], clocks: [clock()] }),
        [
          { type: 'rename', name },
          { type: 'renameClock', id: 1, name },
          { type: 'editItem', id: 1, edit: { name, note: name } },
          { type: 'editTalent', name: 'Telepathy', edit: { note: name } },
          { type: 'editDrive', edit: { answer: name } },
          { type: 'editMission', number: 1, edit: { notes: name } },
          { type: 'setSkillField', index: 0, field: name },
          { type: 'labelArmorAdjustment', label: name },
        ],
        [{ type: 'editItem', id: 1, edit: { name, size: 1 } }],
      ],
      [
        'alien',
        alien({ gear: [{}], weapons: [{}], injuries: [{ unwritten: true }] }),
        [
          { type: 'write', field: 'Agenda', text: name },
          { type: 'alias', result: 'Jumpy', name },
          editing('gear', { note: name }),
          editing('weapons', { name }),
          editing('injuries', { days: 3 }),
        ],
        [editing('gear', { quantity: 2 }), editing('injuries', null), editing('gear', { name }, null)],
      ],
      [
        'twilight',
        twilight({ weapons: [{}], vehicles: [{}], injuries: [{}] }),
        [
          editing('weapons', { blast: 'C' }),
          editing('vehicles', { fuelType: name }),
          editing('injuries', {}),
        ],
        [editing('weapons', { damage: 3 })],
      ],
      [
        'beam-saber',
        beamSaberTable(),
        [
          editing('connections', { beliefs: [name] }),
          { type: 'setSquad', edit: { name, reputation: name, superior: name, base: name } },
          { type: 'setMission', edit: { objective: name, roeNote: name } },
        ],
        [{ type: 'setSquad', edit: { tier: 2 } }],
      ],
      [
        'sojourner',
        sojourner({ items: [{}] }),
        [editing('items', { boon: name }), { type: 'set', change: { hiddenFrom: name } }],
        [editing('items', { place: 'dropped' })],
      ],
      [
        'the GM’s screen',
        { game: gm, sheet: screen.sheet },
        [
          { type: 'editFoe', id: 1, edit: { name, note: name } },
          { type: 'card', id: 2, card: { name, note: name, vitals: [] } },
        ],
        [{ type: 'editFoe', id: 1, edit: { figures: { hp: 9 } } }],
      ],
    ]),
  )('in %s, and nothing else does', (_, { game, sheet }, texts, others) => {
    expect(texts.filter((command) => game.play(sheet, command, noDice).wording !== true)).toEqual([]);
    expect(others.filter((command) => game.play(sheet, command, noDice).wording !== false)).toEqual([]);
  });
});

const choices = (playing) => playing.state.result.offers.flatMap((offer) => offer.choices ?? offer);
const take = (playing, label, ...faces) =>
  playing.state.amend(
    choices(playing).find((choice) => choice.label.startsWith(label)).command,
    faces.map((fall) => ({ label: 'Resist Level 2 harm', sides: 6, faces: fall })),
  );
const wounds = ({ sheet }) => sheet.pilot.wounds.map((wound) => `${wound.name} ${wound.level}`);

/** A pilot whose roll has ended in these consequences, the first of which they have named. */
async function named(...consequences) {
  const tab = new Phone(async () => beamSaber).openTab();
  const sheet = pilot({
    ratings: { Hunt: 1 },
    pilot: { gear: [{ ...blankEntry(), ...BLANK_GEAR, id: 1, name: 'Armor', armor: true, uses: 1 }] },
  });
  const playing = await tab.open(tab.characters.create(beamSaber, sheet));
  const roll = { type: 'action', action: 'Hunt', position: 'Risky' };
  playing.state.dispatch(roll, [{ ...playing.state.dispatch(roll, []).request, faces: [4] }]);
  for (const label of consequences) take(playing, label);
  playing.state.dispatch(editing('pilot wounds', { name: 'Burnt hand' }, playing.sheet.pilot.wounds[0].id));
  return playing;
}
const ARMOR = 'Declare and spend armor';

test('a harm that is named can still be resisted, also after a reload, and keeps its name', async () => {
  const playing = await reopened(await named('Level 2 harm'));
  take(playing, 'Insight', [5]);
  expect([wounds(playing), playing.sheet.stress]).toEqual([['Burnt hand 1'], 1]);
  expect(playing.state.result.events).toContainEqual(expect.objectContaining({ label: 'Burnt hand' }));
});

test('undo and redo go through the name and the offer one at a time', async () => {
  const playing = await named('Level 2 harm');
  take(playing, ARMOR);
  const seen = ['undo', 'undo', 'redo', 'redo'].map((way) => (playing.state[way](), wounds(playing)[0]));
  expect(seen).toEqual(['Burnt hand 2', 'Hurt 2', 'Burnt hand 2', 'Burnt hand 1']);
});

test('a name that was undone does not come back with an offer', async () => {
  const playing = await named('Level 2 harm');
  playing.state.undo();
  take(playing, ARMOR);
  expect(wounds(playing)).toEqual(['Hurt 1']);
});

test('the name of a harm that is avoided goes with it, and not to the next harm', async () => {
  const playing = await named('Level 1 harm', 'Level 2 harm');
  take(playing, `${ARMOR} on Level 1`);
  expect(wounds(playing)).toEqual(['Hurt 2']);
});

test('taking a result back keeps what was typed since about anything else', async () => {
  const playing = await named('Level 2 harm');
  playing.state.dispatch({ type: 'write', field: 'History', text: 'Left Jovangellia' });
  playing.state.takeBack(playing.state.result);
  expect([wounds(playing), playing.sheet.profile.History]).toEqual([[], 'Left Jovangellia']);
  expect(choices(playing).map(({ label }) => label)).toContain('Level 2 harm');
});

test('a result that waits for a choice does not stop a rename', async () => {
  const tab = new Phone().openTab();
  const { game, sheet } = alien({ stress: 1 });
  const playing = await tab.open(tab.characters.create(game, sheet));
  playing.state.dispatch({ type: 'skill', rating: 'Wits' }, [
    { id: 'base', sides: 6, faces: [2, 3] },
    { id: 'stress', sides: 6, faces: [1] },
  ]);
  expect(playing.adjust('XP', 1).reason).toMatch(/not finished/);
  expect(playing.state.dispatch({ type: 'rename', name }).kind).toBe('change');
  expect(playing.adjust('XP', 1).reason).toMatch(/not finished/);
});

test('taking back a new drive restores the old one’s answer, whatever was typed for the new', async () => {
  const tab = new Phone().openTab();
  const { game, sheet } = new Table({ drive: { name: 'Guardian', answer: 'My sister', condition: '' } });
  const playing = await tab.open(tab.characters.create(game, sheet));
  playing.state.dispatch({ type: 'setDrive', name: 'Slacker' });
  playing.state.dispatch({ type: 'editDrive', name: 'Slacker', edit: { answer: 'Paperwork' } });
  expect(playing.sheet.drive.answer).toBe('Paperwork');
  playing.state.takeBack(playing.state.result);
  expect(playing.sheet.drive).toMatchObject({ name: 'Guardian', answer: 'My sister' });
});
