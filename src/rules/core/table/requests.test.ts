import { describe, expect, test } from 'vitest';
import { table as alienTable } from '../../alien/testing/table';
import { at, table as pilotTable } from '../../beam-saber/testing/table';
import { operative } from '../../psiops/testing/table';
import { table as sojournerTable } from '../../sojourner/testing/table';
import { table as twilightTable } from '../../twilight/testing/table';
import { noDice } from '../dice/dice';
import { seeded } from '../testing/dice';
import { GAMES as GAMES_ALONE } from '../testing/games';

const GAMES = await Promise.all(
  GAMES_ALONE.map(async (game) => game.withMoves((await game.table()).rules.moves)),
);
const [psiops, alien, twilight, beamSaber, sojourner] = GAMES;

const sixes = ({ count, sides }) => Array(count).fill(Math.min(6, sides));
const ones = ({ count }) => Array(count).fill(1);
const receive = (game, sheet, terms, dice = noDice) =>
  game.play(sheet, { type: 'receive', from: 'Bo', title: 'Request', terms }, dice);
const forecast = (game, sheet, command) => game.play(sheet, command, noDice).request.forecast;

test.each(GAMES)('in $id, everything can be given, and arrives as it left', async (game) => {
  const { rules } = await game.table();
  const dice = seeded(3);
  let { sheet } = game.play(game.blank(), game.quickStart('2026-01-01'), dice);
  if (game === beamSaber)
    ({ sheet } = game.play(
      sheet,
      { type: 'entry', list: 'pilot gear', id: null, edit: { name: 'Rope' } },
      dice,
    ));
  const stock = (each) =>
    rules
      .giveable(each)
      .flatMap(({ name, quantity }) => Array(quantity).fill(name))
      .toSorted();
  const gifts = rules
    .giveable(sheet)
    .map((what) => game.play(sheet, { type: 'give', ...what, count: 1 }, dice));
  expect(gifts.length).toBeGreaterThan(0);
  for (const {
    sheet: without,
    requests: [terms],
  } of gifts) {
    expect(stock(without)).not.toEqual(stock(sheet));
    const back = game.play(
      without,
      { type: 'receive', from: '', title: '', terms, isBack: true, anyway: true },
      noDice,
    ).sheet;
    expect(rules.giveable(back).map(({ fields }) => fields)).toContainEqual(terms.fields);
    expect(stock(receive(game, without, JSON.parse(JSON.stringify(terms))).sheet)).toEqual(stock(sheet));
    expect(receive(game, without, { ...terms, name: '?', fields: { note: 7 } }).reason).toMatch(
      /cannot read|no place/,
    );
  }
});

test.each(GAMES)('in $id, a request is one of a list, and never a command', (game) => {
  for (const terms of [{ kind: 'rename', name: 'X' }, { kind: 'constructor' }, { kind: 'gift' }])
    expect(receive(game, game.blank(), terms).reason).toBe('This sheet cannot read that request.');
});

describe('PSIOPS', () => {
  test('Psychic healing rolls a D3 for the ally, on whom it works once until they are hurt again', () => {
    const healer = operative({
      talents: ['Psychic healing'],
    });
    const { requests } = psiops.play(
      healer,
      { type: 'manifest', talent: 'Psychic healing', onAlly: true },
      sixes,
    );
    expect(requests).toEqual([{ kind: 'heal', amount: 3 }]);
    const { sheet } = receive(psiops, operative({ hp: 0, state: 'incapacitated' }), requests[0]);
    expect(sheet).toMatchObject({ hp: 3, state: 'active' });
    expect(receive(psiops, sheet, requests[0]).reason).toMatch(/only after fresh damage/);
  });

  test('an assist gives the next action roll advantage, and no later one', () => {
    const action = { type: 'action', attribute: 'tactics' };
    const { sheet } = receive(psiops, operative(), { kind: 'assist' });
    expect(psiops.play(sheet, action, noDice).request.count).toBe(3);
    expect(psiops.play(sheet, action, ones).sheet.help).toBeUndefined();
  });

  test.each([
    ['courage', { stress: 3 }, { stress: 1 }],
    ['insult', { stress: 5 }, { stress: 6, owed: { stress: true } }],
    ['revive', { hp: 1, state: 'unconscious' }, { state: 'active' }],
    ['stabilise', { hp: 0, state: 'incapacitated' }, { hp: 0, state: 'stabilised' }],
  ])('%s', (kind, before, expected) =>
    expect(receive(psiops, operative(before), { kind }).sheet).toMatchObject(expected),
  );
});

describe('Alien and Twilight: 2000', () => {
  test.each([
    [alien, alienTable],
    [twilight, twilightTable],
  ])('three helpers at most add to one roll (%#)', (game, table) => {
    const help = (sheet) => receive(game, sheet, { kind: 'help' });
    const { sheet } = help(help(help(table().sheet).sheet).sheet);
    const roll = { type: 'skill', rating: 'Stamina', helpers: 2 };
    expect(
      forecast(game, sheet, roll)
        .modifiers.filter(({ topic }) => topic === 'Help')
        .map(({ source, effect }) => source + effect),
    ).toEqual(Array(3).fill('Bo helps+1'));
    expect(help(sheet).reason).toBe('Up to 3 can help.');
    expect(game.play(sheet, roll, ones).sheet.help).toBeUndefined();
  });

  test('in Alien, first aid gives the broken 1 Health a success', () => {
    const medic = alienTable({ ratings: { Empathy: 2, 'Medical Aid': 0 } }).sheet;
    const [terms] = alien.play(medic, { type: 'skill', rating: 'Medical Aid' }, sixes).requests;
    const broken = alienTable({ ratings: { Strength: 4, Agility: 4 }, damage: 4 }).sheet;
    expect(receive(alien, broken, terms).sheet.damage).toBe(2);
  });

  test('in Twilight, a failed coolness roll calls for the others’', () => {
    const [terms] = twilight.play(twilightTable().sheet, { type: 'coolness' }, ones).requests;
    expect(receive(twilight, twilightTable().sheet, terms).sheet.owed).toMatchObject([{ what: 'coolness' }]);
  });
});

test('in Beam Saber, a group’s leader pays 1 stress for each failure, or 1 quirk for them all', () => {
  const { sheet: follower } = receive(beamSaber, pilotTable().sheet, { kind: 'group' });
  const twice = (action) => {
    const [terms] = beamSaber.play(follower, { type: 'action', action }, ones).requests;
    return receive(beamSaber, receive(beamSaber, pilotTable().sheet, terms).sheet, terms).sheet;
  };
  expect(twice('Prowl').stress).toBe(2);
  expect(twice('Battle')).toMatchObject({ stress: 0, owed: [{ what: 'quirks', count: 1 }] });
});

test('in SOJOURNER, Motivate takes 1 Stress, and Aid gives its Edge to one roll', () => {
  expect(receive(sojourner, sojournerTable({ Stress: 2 }).sheet, { kind: 'motivate' }).sheet.Stress).toBe(1);
  const { sheet } = receive(sojourner, sojournerTable().sheet, { kind: 'aid', edge: 2 });
  const dodge = { type: 'use', ability: 'Dodge' };
  expect(forecast(sojourner, sheet, dodge).modifiers).toContainEqual(
    expect.objectContaining({ source: 'Aid from Bo' }),
  );
  expect(sojourner.play(sheet, dodge, ones).sheet.help).toBeUndefined();
});

const played = (game, sheet, command, dice = noDice) => {
  const outcome = game.play(sheet, command, dice);
  expect([outcome.kind, outcome.reason]).toEqual(['played', undefined]);
  return outcome;
};
const after = (...args) => played(...args).sheet;
const rulesOf = async (game) => (await game.table()).rules;
const quickStarted = (game, seed) => after(game, game.blank(), game.quickStart('2026-01-01'), seeded(seed));

describe('rounds', () => {
  const lethal = { injuries: [{ limit: 'round' }] };
  const dying = [
    { game: alien, sheet: alienTable(lethal).sheet },
    { game: twilight, sheet: twilightTable(lethal).sheet },
    { game: sojourner, sheet: sojournerTable({ statuses: ['Suffocating'] }).sheet },
  ];

  test.each(dying)('in $game.id, a latecomer owes no roll until a round passes', async ({ game, sheet }) => {
    const { rounds } = await rulesOf(game);
    const joined = after(game, sheet, { type: 'round', round: 4 });
    expect([rounds.current(sheet), rounds.current(joined), joined.owed]).toEqual([null, 4, []]);
    const next = after(game, joined, { type: 'round', round: 5, passes: true });
    expect([rounds.current(next), next.owed.length]).toEqual([5, 1]);
    expect(game.play(next, { type: 'round', round: 6, passes: true }, noDice).kind).toBe('refused');
    expect(rounds.current(after(game, next, { type: 'round', round: null }))).toBeNull();
  });

  test('in PSIOPS, a power runs down by one for a round that passes, and not for one that is set', () => {
    const cast = operative({ powers: [{ name: 'Pyrokinesis', bonus: 0, rounds: 3, time: null }] });
    const joined = after(psiops, cast, { type: 'round', round: 4 });
    expect(joined).toMatchObject({ battle: { round: 4 }, powers: [{ rounds: 3 }] });
    expect(after(psiops, joined, { type: 'round', round: 5, passes: true })).toMatchObject({
      battle: { round: 5 },
      powers: [{ rounds: 2 }],
    });
  });

  test('in Alien, a round passed by hand counts during a fight, and a stretch ends the count', () => {
    const { sheet } = alienTable();
    const fighting = after(alien, sheet, { type: 'round', round: 2 });
    const roundAfter = (from, span) => after(alien, from, { type: 'time', span }).round;
    expect(roundAfter(fighting, 'round')).toBe(3);
    expect(roundAfter(fighting, 'stretch')).toBeUndefined();
    expect(roundAfter(sheet, 'round')).toBeUndefined();
  });
});

describe('cards', () => {
  test.each(GAMES)('in $id, each vital has the id of the reading that reports it', (game) => {
    const sheet = quickStarted(game, 1);
    // Beam Saber reports each quirk by name, and never their number.
    const vitals = game.summarize(sheet).vitals.filter(({ id }) => id !== 'quirks');
    for (const { id, value, isHarm } of vitals)
      expect(game.readings(sheet).find((reading) => reading.id === id)).toMatchObject({
        value,
        tone: isHarm ? 'bad' : 'good',
      });
  });

  test('a renamed condition keeps its id', async () => {
    const { sheet } = alienTable({ panics: ['Paranoid'], aliases: { Paranoid: 'Wary' } });
    expect((await rulesOf(alien)).conditions(sheet)).toEqual([{ id: 'Paranoid', label: 'Wary' }]);
  });
});

describe('refunds', () => {
  const refunded = (game, { sheet, requests: [terms] }) =>
    after(game, sheet, { type: 'refund', terms, title: '' });

  test('a PSIOPS Assist gives its momentum back', () => {
    const assist = played(psiops, operative({ momentum: 5 }), { type: 'spend', on: 'assist' });
    expect(assist.sheet.momentum).toBeLessThan(5);
    expect(refunded(psiops, assist).momentum).toBe(5);
  });

  test.each([0, 8])('a Beam Saber Assist from %i stress gives back only what the track took', (stress) => {
    const named = { type: 'entry', list: 'connections', id: null, edit: { name: 'Bo', ticks: 3 } };
    const sheet = after(beamSaber, pilotTable({ stress }).sheet, named);
    const assist = played(beamSaber, sheet, { type: 'assist', connection: sheet.connections.at(-1).id });
    expect(assist.sheet.stress).toBe(Math.min(9, stress + 3));
    expect(refunded(beamSaber, assist).stress).toBe(stress);
  });

  test('a letter from home that the other pilot declines is owed again', () => {
    const sent = { sheet: pilotTable().sheet, requests: [{ kind: 'letter', cost: 1 }] };
    expect(refunded(beamSaber, sent).owed).toEqual([{ what: 'entanglement', name: 'Letter From Home' }]);
  });
});

describe('what an entry holds', () => {
  const armed = (weapon) =>
    twilightTable({ weapons: [{ name: 'Rifle', loaded: 30, spare: 60, ...weapon }] }).sheet;
  const give = (sheet) => played(twilight, sheet, { type: 'give', list: 'weapons', id: 1, count: 1 });
  const stacks = ({ weapons }) => weapons.map(({ quantity, loaded, spare }) => [quantity, loaded, spare]);

  test('two loaded rifles stay apart, and two empty ones merge', () => {
    const both = (sheet) => stacks(receive(twilight, sheet, give(sheet).requests[0]).sheet);
    expect(both(armed())).toEqual([
      [1, 30, 60],
      [1, 30, 60],
    ]);
    expect(both(armed({ loaded: 0, spare: 0 }))).toEqual([[2, 0, 0]]);
  });

  test('a split gives its share, rounded down', () => {
    const { sheet, requests } = give(armed({ quantity: 3, loaded: 29, spare: 61 }));
    expect(requests[0].fields).toMatchObject({ loaded: 9, spare: 20 });
    expect(stacks(sheet)).toEqual([[2, 20, 41]]);
  });

  test('parting with a rifle leaves the rounds found since, and none that were only reloaded', () => {
    const [terms] = give(armed({ loaded: 10 })).requests;
    const parted = (weapon) => stacks(after(twilight, armed(weapon), { type: 'part', terms, title: '' }));
    expect(parted({ loaded: 10, spare: 75 })).toEqual([[0, 0, 15]]);
    expect(parted({ loaded: 30, spare: 40 })).toEqual([]);
  });

  test('in Beam Saber, a split cannot make gear with no limit on its uses', () => {
    const edit = { name: 'Flare', quantity: 2, uses: 1 };
    const sheet = after(beamSaber, pilotTable().sheet, { type: 'entry', list: 'pilot gear', id: null, edit });
    const command = { type: 'give', list: 'pilot gear', id: sheet.pilot.gear.at(-1).id, count: 1 };
    expect(beamSaber.play(sheet, command, noDice).reason).toMatch(/too few uses/);
  });

  const STOCK = {
    psiops: [],
    alien: [
      ['weapons', { quantity: 3, quarters: 0, ammo: 5, reloads: 4 }],
      ['supplies', { quantity: 4, rating: 7 }],
    ],
    twilight: [
      ['weapons', { quantity: 3, loaded: 29, spare: 61 }],
      ['vehicles', { quantity: 2, fuel: 45, carrying: 7 }],
    ],
    'beam-saber': [['pilot gear', { quantity: 3, uses: 7, spent: 2 }]],
    sojourner: [['items', { quantity: 5 }]],
  };
  const AMOUNTS = ['loaded', 'spare', 'fuel', 'carrying', 'ammo', 'reloads', 'rating', 'uses', 'spent'];

  function totals(things) {
    const sums = {};
    for (const { name, quantity, count, fields } of things) {
      // An Alien weapon that is fed nothing has figures for ammo that no rule reads.
      const amounts =
        fields.feed === 'nothing'
          ? {}
          : { ...fields, ...fields.weapon, uses: fields.uses?.left ?? fields.uses };
      for (const [key, amount] of [
        ['count', quantity ?? count],
        ...AMOUNTS.map((each) => [each, amounts[each]]),
      ])
        if (amount > 0) sums[`${name} ${key}`] = (sums[`${name} ${key}`] ?? 0) + amount;
    }
    return sums;
  }

  test.each(GAMES)(
    'in $id, totals hold through gifts that are accepted, returned or undone too late',
    async (game) => {
      const { giveable } = await rulesOf(game);
      // A PSIOPS bundle cannot be given until it is empty, so `giveable` would miss it.
      const owned = (sheet) =>
        game === psiops
          ? sheet.items.map((fields) => ({ name: fields.name, quantity: 1, fields }))
          : giveable(sheet);
      const endings = new Set();
      for (let seed = 0; seed < 12; seed++) {
        const dice = seeded(seed);
        const below = (sides) => (sides > 1 ? dice({ count: 1, sides })[0] - 1 : 0);
        const start = STOCK[game.id].reduce(
          (sheet, [list, edit]) =>
            after(game, sheet, {
              type: 'entry',
              list,
              id: null,
              edit: { name: `Spare ${list}`, ...edit },
              anyway: true,
            }),
          quickStarted(game, seed),
        );
        const sheets = [start, start];
        const expected = totals(sheets.flatMap(owned));
        for (let step = 0; step < 25; step++) {
          const from = below(2);
          const before = sheets[from];
          const spares = giveable(before).filter(({ name }) => name.startsWith('Spare '));
          const choices = spares.length > 0 && below(3) > 0 ? spares : giveable(before);
          if (choices.length === 0) continue;
          const { list, id, quantity } = choices[below(choices.length)];
          const gift = played(game, before, {
            type: 'give',
            list,
            id,
            count: 1 + below(quantity),
            anyway: true,
          });
          const [terms] = gift.requests;
          sheets[from] = gift.sheet;
          expect(totals([...sheets.flatMap(owned), terms])).toEqual(expected);

          const ending = ['accepted', 'returned', 'undone'][below(3)];
          endings.add(ending);
          const to = ending === 'returned' ? from : 1 - from;
          const common = { terms, title: '', anyway: true };
          sheets[to] = after(game, sheets[to], {
            type: 'receive',
            from: 'Bo',
            ...common,
            ...(to === from && { isBack: true }),
          });
          if (ending === 'undone') sheets[from] = after(game, before, { type: 'part', ...common });
          expect(totals(sheets.flatMap(owned)), `seed ${seed}, step ${step}`).toEqual(expected);
        }
      }
      expect(endings.size).toBe(3);
    },
  );
});

describe('an android that is passing', () => {
  const ratings = { Strength: 7, Agility: 5, Wits: 6, Empathy: 2 };
  const shown = async (given) =>
    (await rulesOf(alien))
      .shownVitals(alienTable({ ratings, ...given }).sheet)
      .map(({ value, max }) => [value, max]);

  test('is disguised once, and only while undecided', async () => {
    const { disguise } = await rulesOf(alien);
    const { sheet } = alienTable({ android: true });
    const done = played(alien, sheet, disguise(sheet));
    expect(done.sheet.passing).toBe(true);
    expect(done.events[0].text).toMatch(/turn off Passing as human/);
    for (const other of [done.sheet, { ...sheet, passing: false }, alienTable().sheet])
      expect(disguise(other)).toBeUndefined();
  });

  test('shows the Health and Resolve of 4, 4, 4 and 2, and 0 Health only when broken', async () => {
    const passing = { android: true, passing: true };
    expect(await shown(passing)).toEqual([
      [4, 4],
      [0, null],
      [3, null],
    ]);
    expect(await shown({})).toEqual(await shown(passing));
    expect(await shown({ android: true, passing: false })).toEqual([
      [6, 6],
      [0, null],
      [4, null],
    ]);
    const healths = await Promise.all(
      [1, 3, 5, 6].map(async (damage) => (await shown({ ...passing, damage }))[0][0]),
    );
    expect(healths).toEqual([3, 1, 1, 0]);
  });

  test.each([true, false, undefined])(
    'with passing %s, a shared sheet agrees with the card, and restores',
    async (passing) => {
      const { shownVitals } = await rulesOf(alien);
      for (let damage = 0; damage <= 6; damage++) {
        const { sheet } = alienTable({
          ratings,
          damage,
          android: true,
          ...(passing !== undefined && { passing }),
        });
        const link = alien.privacy.replace(sheet, alien.blank());
        expect(alien.summarize(link).vitals).toEqual(shownVitals(sheet));
        expect([link.android, 'passing' in link]).toEqual([false, false]);
        expect(alien.privacy.replace(link, sheet)).toEqual(sheet);
      }
    },
  );

  test('has the events, brief, conditions and vitals of a human, for the same moves and dice', async () => {
    const rules = await rulesOf(alien);
    const request = (terms) => ({ type: 'receive', from: 'Bo', title: '', terms });
    const commands = [
      { type: 'skill', rating: 'Stamina' },
      { type: 'adjust', counter: 'Stress', by: 1 },
      { type: 'damage', base: 3 },
      { type: 'time', span: 'stretch' },
      { type: 'time', span: 'shift', resting: true },
      ...['response', 'panic', 'endPanic', 'hardship', 'criticalInjury', 'deathRoll'].map((type) => ({
        type,
      })),
      ...['panic', 'stress', 'first aid', 'rally'].map((kind) => request({ kind, successes: 1 })),
    ];
    const seen = ({ sheet, ...outcome }) => [
      outcome,
      sheet && [rules.brief(sheet), rules.conditions(sheet), rules.shownVitals(sheet)],
    ];
    for (let seed = 0; seed < 25; seed++) {
      const pick = seeded(seed);
      let sheets = [{}, { android: true, passing: true }].map(
        (given) => alienTable({ ratings, ...given }).sheet,
      );
      for (let step = 0; step < 40; step++) {
        const command = commands[pick({ count: 1, sides: commands.length })[0] - 1];
        const [human, android] = sheets.map((sheet) => alien.play(sheet, command, seeded(seed * 40 + step)));
        expect(seen(android)).toEqual(seen(human));
        if (human.sheet) sheets = [human.sheet, android.sheet];
      }
    }
  });
});

test('in Beam Saber, the reward offers every pilot a Drive tick, and Golden Streets costs each 1 stress', async () => {
  const { sheet } = at('Reward', { benefits: ['Golden Streets'] });
  const { requests } = played(beamSaber, sheet, { type: 'reward', rollAgain: true }, sixes);
  const rules = await rulesOf(beamSaber);
  expect(requests.map(({ kind }) => rules.requests[kind].reach)).toEqual(['all', 'all']);
  const squadmate = requests.reduce(
    (each, terms) => receive(beamSaber, each, terms).sheet,
    pilotTable().sheet,
  );
  expect(squadmate).toMatchObject({ drive: 1, stress: 1 });
  expect(receive(beamSaber, pilotTable({ drive: 8 }).sheet, { kind: 'drive' }).sheet.drive).toBe(8);
});

test('in PSIOPS, a new operative who has tried a roll takes the GM’s first mission, but must end it for a second', async () => {
  const { opens } = (await rulesOf(psiops)).requests.mission;
  const tried = after(psiops, quickStarted(psiops, 1), { type: 'action', attribute: 'tactics' }, sixes);
  const terms = { kind: 'mission', name: 'Cold Harbour' };
  expect(opens(terms, tried)).toBeUndefined();
  const { sheet } = receive(psiops, tried, terms);
  expect(sheet).toMatchObject({ mission: { number: 1, name: 'Cold Harbour' }, record: [] });
  expect(opens(terms, sheet)).toBeUndefined();
  expect(psiops.play(sheet, opens({ name: 'Next' }, sheet), noDice).reason).toBe('End Cold Harbour first.');
});
