import { expect, test } from 'vitest';
import { BOW, command, LOSE, myTurn, SWORD, table, WIN } from '../../testing/table';

const armed = (given) => myTurn({ items: [SWORD], ...given });
const skillRolled = (scene) => scene.outcome.dice[0].label;
// prettier-ignore
test.each([
  ['Harm', 'Finesse', 'action', /Damage dealt 1/, /^$/],
  ['Vex', 'Finesse', 'action', /2 Stress/, /1 Stress/],
  ['Shoot', 'Accuracy', 'action', /Damage dealt 1/, /^$/],
  ['Jab', 'Finesse', 'action', /1 Stress.*vulnerable.*1 Damage/, /^$/],
  ['Wrestle', 'Finesse', 'action', /You pick.*2 Stress \(Taxing\).*prone.*grappled.*2 Spaces/, /^$/],
  ['Analyze', 'Awareness', 'action', /1 Stress \(Taxing\).*next action.*2 Stress.*weakness.*next Defend/, /^$/],
  ['Feint', 'Stealth', 'action', /1 Stress \(Taxing\).*prone.*next Defend/, /^$/],
  ['Intimidate', 'Manipulation', 'action', /1 Stress \(Taxing\).*next Attack.*as far from you/, /^$/],
  ['Pacify', 'Empathy', 'action', /1 Stress \(Taxing\).*Rally.*weapon.*next Defend/, /^$/],
  ['Taunt', 'Manipulation', 'action', /1 Stress \(Taxing\).*near you.*next Attack.*attacking you/, /^$/],
  ['Aid or Hinder', 'Accuracy', 'action', /changes as the GM says/, /^$/],
  ['Tumble', 'Finesse', 'maneuver', /difficult terrain/, /cannot pass/],
  ['Hide', 'Stealth', 'maneuver', /hidden/, /^$/],
  ['Seek', 'Awareness', 'maneuver', /which Space/, /^$/],
  ['Dodge', 'Reflex', null, /fails/, /lands/],
  ['Guard', 'Endurance', null, /block 2.*attacker.*1 Stress/, /lands/],
  ['Focus', 'Discipline', null, /fails/, /takes hold/],
  ['Resist', 'Endurance', null, /fails/, /takes hold/],
  ['Long jump', 'Might', null, /4 Spaces across and 2 up/, /2 Spaces across and 1 up/],
  ['Climb', 'Might', null, /difficult terrain/, /no further.*Bane/],
  ['Swim', 'Might', null, /difficult terrain/, /no further.*Hold Breath/],
])('%s rolls %s, costs %s, and spells out its outcome', (name, skill, cost, success, failure) => {
  const scene = armed().use(name, ...WIN);
  expect([skillRolled(scene), scene.slots]).toEqual([skill, ['action', 'maneuver'].filter((slot) => slot !== cost)]);
  const figures = scene.outcome.events.flatMap(({ type, label, value }) => (type === 'figure' ? `${label} ${value}` : []));
  expect([scene.notes, ...figures].join(' ')).toMatch(success);
  expect(armed().use(name, ...LOSE).notes.trim()).toMatch(failure);
});

test.each([
  ['Reposition', 5],
  ['Tumble', 4],
  ['Take Cover', 2],
  ['Threaten', 2],
  ['Hide', 2],
  ['Rally', 1],
  ['Stand Up', 1],
])('at Speed 5, %s moves %i Spaces at most', (name, most) => {
  const scene = myTurn({ speed: 5, statuses: name === 'Stand Up' ? ['Prone'] : [] });
  expect(scene.forbids(name, { spaces: most + 1 })).toMatch(`${most} Space`);
});

test('Strike takes its skill from the weapon, which must be wielded', () => {
  const rolled = (weapon, skill) =>
    skillRolled(
      table({ boosts: { Might: 3 }, items: [{ ...SWORD, weapon }] }).use('Harm', { skill }, ...WIN),
    );
  expect([
    rolled('Light', 'Might'),
    rolled('Heavy', 'Finesse'),
    rolled('Flex'),
    rolled('Flex', 'Finesse'),
  ]).toEqual(['Finesse', 'Might', 'Might', 'Finesse']);
  expect(table({ items: [{ ...SWORD, place: 'stowed' }] }).forbids('Vex', { item: 1 })).toMatch(
    /not wielding/,
  );
  expect(table().forbids('Harm')).toMatch(/Melee weapon/);
});

test('Regrip wields a Two-Handed weapon, which leaves no hand to Brawl; Drop Item frees it', () => {
  const scene = myTurn({ items: [{ ...SWORD, twoHanded: true }] });
  expect(scene.forbids('Harm', { item: 1 })).toMatch(/both hands/);
  expect(scene.use('Regrip').forbids('Jab')).toMatch(/free hand/);
  expect(scene.use('Drop Item').use('Jab', ...WIN).sheet.items[0].place).toBe('dropped');
  expect(table({ items: [{ ...SWORD, twoHanded: true }, SWORD] }).forbids('Regrip')).toMatch(/other free/);
});

test('Shoot is −1 an increment after the first, and Aim takes one off once', () => {
  const scene = myTurn({ items: [BOW] });
  const edges = () => [5, 6, 10, 11, 20].map((amount) => scene.edge('Shoot', { amount }));
  expect(edges()).toEqual([0, -1, -1, -2, -3]);
  expect(scene.forbids('Shoot', { amount: 21 })).toMatch(/20 Spaces/);
  scene.use('Aim').use('Exert').use('Aim');
  expect(edges()).toEqual([0, 0, 0, -1, -2]);
  expect(scene.use('Shoot', ...WIN).effects).toEqual([]);
});

test('Shoot is −1, once, for moving over half Speed or for what is not made to throw', () => {
  const after = (spaces, items, item) =>
    myTurn({ items }).use('Reposition', { spaces }).edge('Shoot', { item });
  expect([
    after(2, [BOW]),
    after(3, [BOW]),
    after(0, [SWORD], 1),
    after(4, [SWORD], 1),
    after(0, [{ ...SWORD, thrown: true }]),
  ]).toEqual([0, -1, -1, -1, 0]);
});

test.each([
  ['Wrestle', 'No clever opening', -1, 0],
  ['Analyze', 'You used Discern on them', 0, 1],
  ['Analyze', 'Not a Person', 0, -1],
  ['Intimidate', 'They feel in grave danger', 0, 1],
  ['Intimidate', 'They feel in control', 0, -1],
  ['Motivate', 'Motivated within a minute', 0, -1],
  ['Long jump', 'Run-up of 2 Spaces', 0, 1],
])('%s: switching "%s" takes Edge from %i to %i', (name, source, from, to) => {
  expect([table().edge(name), table().edge(name, { toggled: [source] })]).toEqual([from, to]);
});

test('what happened since your last turn started sets Edge, and is then forgotten', () => {
  const scene = armed()
    .use('Harm', ...WIN)
    .send('endTurn')
    .use('Dodge', ...WIN)
    .use('Dodge', ...LOSE)
    .send('startTurn');
  const edges = () => ['Feint', 'Pacify', 'Taunt', 'Motivate'].map((name) => scene.edge(name));
  expect(edges()).toEqual([1, -1, -1, 1]);
  scene.send('endTurn', 'startTurn');
  expect(edges()).toEqual([0, 0, 0, 0]);
});

test('the +1 of Pacify and of Taunt is paid for, and counts once', () => {
  const stress = { toggled: ['You take the Stress first', 'You disarm or will Rally'] };
  expect([myTurn().edge('Pacify', stress), myTurn().use('Pacify', stress, ...WIN).sheet.Stress]).toEqual([
    1, 1,
  ]);
  expect(myTurn().use('Pacify', { toggled: ['You lower your guard first'] }, ...WIN).effects).toEqual([
    'Lowered guard',
  ]);
  expect(myTurn().use('Taunt', { toggled: ['A maneuver on a show'] }, ...WIN).slots).toEqual([]);
});

test('a Control won by 3 adds 1 Stress', () => {
  expect(table().use('Feint', 6, 3, 10).notes).toMatch(/also take 1 Stress/);
  expect(table().use('Feint', 6, 4, 10).notes).not.toMatch(/also take/);
});

test('Motivate is against their Stress + 2', () => {
  expect([6, 5].map((face) => myTurn().use('Motivate', { amount: 3 }, face, 10).roll.verdict)).toEqual([
    'Success',
    'Failure',
  ]);
});

test('Ready spends the action on one use off your turn, which Reflex can bring forward', () => {
  const scene = armed().use('Ready', { readied: 'Strike', trigger: 'The door opens' }).send('endTurn');
  expect(scene.forbids('Jab')).toMatch(/not your turn/);
  expect(skillRolled(scene.use('Beat the trigger', ...WIN))).toBe('Reflex');
  expect(scene.use('Vex', ...WIN).forbids('Harm')).toMatch(/not your turn/);
});

test('Rally removes 1 Stress, or 3 for the action; Seek covers 5 Spaces, or 10', () => {
  expect([{}, { pay: 'action' }].map((way) => myTurn({ Stress: 4 }).use('Rally', way).sheet.Stress)).toEqual([
    3, 1,
  ]);
  expect(
    [{}, { pay: 'action' }].map((way) =>
      myTurn()
        .use('Seek', way, ...WIN)
        .figure('Searched'),
    ),
  ).toEqual(['5 Spaces', '10 Spaces']);
});

test('Drop Prone, Stand Up, Hide and Escape change your statuses', () => {
  expect([myTurn().use('Drop Prone').statuses, myTurn().use('Drop Prone').use('Stand Up').statuses]).toEqual([
    ['Prone'],
    [],
  ]);
  expect([WIN, LOSE].map((faces) => myTurn().use('Hide', ...faces).statuses)).toEqual([['Hidden'], []]);
  const escapes = [WIN, LOSE].map((faces) => myTurn({ statuses: ['Grappled'] }).use('Escape', ...faces));
  expect(escapes.map(({ statuses, sheet }) => [statuses, sheet.Stress])).toEqual([
    [[], 0],
    [['Grappled'], 0],
  ]);
  expect(myTurn({ statuses: ['Grappled'], Stress: 5 }).forbids('Escape')).toMatch(/Taxing/);
});

test('Take Cover is +2 to Hide and Dodge, and full cover for both slots', () => {
  const scene = myTurn().use('Take Cover');
  expect(['Hide', 'Dodge', 'Guard'].map((name) => scene.edge(name))).toEqual([2, 2, 0]);
  expect(scene.use('Take Cover').effects).toEqual(['Cover', 'Full cover']);
  expect(myTurn().use('Take Cover', { pay: 'both' }).sheet).toMatchObject({
    effects: { length: 2 },
    fight: { slots: [] },
  });
});

test('Threaten gives a Brawl or a Strike once a round, and not from prone', () => {
  const scene = armed().use('Threaten').send('endTurn');
  expect(scene.forbids('Shoot')).toMatch(/not your turn/);
  expect(scene.use('Harm', ...WIN).forbids('Jab')).toMatch(/not your turn/);
  expect(scene.send('newRound').use('Jab', ...WIN).roll.verdict).toBe('Success');
  expect(myTurn({ statuses: ['Prone'] }).forbids('Threaten')).toMatch(/prone/);
});

test('Follow-up comes right after an attack, for 1 Stress, at −1 and with something else', () => {
  expect(armed().forbids('Follow-up')).toMatch(/right after/);
  expect(
    armed()
      .use('Harm', ...WIN)
      .use('Aim')
      .forbids('Follow-up'),
  ).toMatch(/right after/);
  const scene = armed()
    .use('Harm', ...WIN)
    .use('Follow-up');
  expect(scene.forbids('Vex')).toMatch(/same weapon/);
  expect([scene.sheet.Stress, scene.edge('Jab'), scene.use('Jab', ...WIN).forbids('Jab')]).toEqual([
    1,
    -1,
    'Your action is spent.',
  ]);
});

test('the other long jump is half the result, and 2 at least', () => {
  expect(
    [3, 7, 8].map((face) =>
      table({ table: { jumpByResult: true } })
        .use('Long jump', face, 10)
        .figure('Jump'),
    ),
  ).toEqual(['2 Spaces', '3 Spaces', '4 Spaces']);
});

test('Speak, Release and waking a sleeper cost what they should', () => {
  expect(myTurn().use('Speak').use('Release').use('Release').slots).toEqual(['action', 'maneuver']);
  expect(myTurn().use('Wake a sleeper').slots).toEqual(['maneuver']);
});

test('an ability of the player’s own has its cost, traits, skill, Edge and Boon', () => {
  const own = {
    name: 'Hex',
    cost: 'maneuver',
    traits: ['Attack'],
    skill: 'Lore',
    stress: 2,
    boon: 'Wither',
    boonFrom: 12,
  };
  const charm = { modifiers: [{ on: 'Attack', amount: 2, always: true }] };
  const scene = myTurn({
    abilities: [own],
    skills: [{ name: 'Lore', boosts: 4 }],
    items: [charm],
    statuses: ['Prone'],
  });
  expect(scene.forecast(command(1)).pool).toBe('Lore d12+1 against d8 · Edge +1');
  expect([scene.use(1, 12, 1, 12).boons, scene.slots, scene.sheet.Stress]).toEqual([
    ['Wither'],
    ['action'],
    2,
  ]);
});

test('on your own turn, slots are spent before what stands in for them', () => {
  const scene = myTurn({ Stress: 4 }).use('Ready', { readied: 'Rally' }).use('Rally');
  expect([scene.effects, scene.send('endTurn').use('Rally').sheet.Stress]).toEqual([['Ready'], 0]);
  expect(
    armed()
      .use('Threaten')
      .use('Harm', ...WIN)
      .forbids('Harm'),
  ).toBe('Your action is spent.');
});

test('moving off your turn is no penalty to Shoot in the next, and what is not made to throw has no range', () => {
  const scene = myTurn({ items: [BOW] })
    .use('Ready', { readied: 'Reposition' })
    .send('endTurn')
    .use('Reposition');
  expect([scene.send('startTurn').edge('Shoot'), armed().edge('Shoot', { item: 1, amount: 30 })]).toEqual([
    0, -1,
  ]);
});
