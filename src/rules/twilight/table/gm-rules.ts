import { amount, flag, oneOf, valuesOf } from '../../core/gm/figures';
import {
  gmAction,
  asking,
  sendRequest,
  ending,
  foeAction,
  requireStanding,
  rowAt,
  type GmRules,
} from '../../core/gm/gm-rules';
import { stateOf, type Foe } from '../../core/gm/sheet';
import { plural } from '../../core/sheet/numbers';
import { CARD, dealCards, initiativeAction } from '../../year-zero/initiative';
import { MISHAPS } from '../travel/driving';
import { day, ENCOUNTER_DISTANCE } from './gm-day';
import { SCROUNGING } from '../travel/task-results';
import { ATTRIBUTES, LETTERS, LOCATIONS, sidesOf, SKILLS } from '../tables';
import { MOST_DEVIATION } from '../combat/blast';
import { foeAttacks, MODIFIER } from './foe-attacks';
import { armorOf, COVER, FIGURES, outAs, POWER, rating, rollLevels } from './foe-figures';
import { endGrapplesOfFallen } from './foe-grapples';
import { hit, type Blow } from './foes';

const RATINGS = [...SKILLS, ...ATTRIBUTES];
const RATING = oneOf('Their roll', RATINGS, RATINGS.indexOf('Recon'));
const BLAST = { power: POWER, hexes: amount('Hexes from it', [0, MOST_DEVIATION], 0) };
const STATUSES = ['Grappled', 'Grappling', 'Overwatch'];

const WEAPON = {
  base: amount('Weapon’s damage', [0, 20], 2),
  extra: amount('Extra damage', [0, 20], 0),
  crit: FIGURES.crit,
  armorModifier: FIGURES.armorModifier,
  gunfire: flag('Gunfire'),
};

function armorText(foe: Pick<Foe, 'figures' | 'state'>): string {
  const values = armorOf(foe);
  const worn = LOCATIONS.toReversed().flatMap((location) =>
    values[location] ? `${location} ${values[location]}` : [],
  );
  return worn.join(', ') || 'no armor';
}

const COOLNESS = foeAction({
  label: 'Coolness',
  play(turn, { choice }, foe) {
    requireStanding({ outAs }, foe);
    turn.title = `${choice === 0 ? 'Skipped coolness' : 'Coolness'}: ${foe.name}`;
    foe.state.checks = Math.min(stateOf(foe, 'shots'), stateOf(foe, 'checks') + 1);
    if (choice === 0 || rollLevels(turn, [valuesOf(FIGURES, foe.figures).coolness]).successes > 0) return;
    Object.assign(foe.state, {
      prone: stateOf(foe, 'prone') + 1,
      suppressed: 1,
      stress: stateOf(foe, 'stress') + 1,
      Overwatch: 0,
    });
    turn.note('It loses both actions of its next turn. Others in its hex must roll too.');
  },
});

export const gmRules: GmRules = {
  title: 'Twilight: 2000',
  tableRolls: [SCROUNGING, MISHAPS],
  day,
  figures: FIGURES,
  tracks: [
    { label: 'Damage', key: 'damage', of: 'hits' },
    { label: 'Stress', key: 'stress', of: 'nerves' },
  ],
  vitals: [
    { label: 'Damage', value: 0, max: 5 },
    { label: 'Stress', value: 0, max: 5 },
  ],
  shows: {
    guard: 'Its armor and stance',
    harm: 'Its damage and stress',
    besides: 'Its shove tells its Strength.',
  },
  line(foe) {
    const { coolness, attribute, skill, damage, crit } = valuesOf(FIGURES, foe.figures);
    const dice = [attribute, skill].flatMap((level) => (level ? `D${sidesOf(level)}` : []));
    return [
      `Coolness ${LETTERS[coolness]}`,
      armorText(foe),
      dice.join(' + '),
      `damage ${damage}`,
      `crit ${crit}`,
    ];
  },
  conditions: (foe) => [
    stateOf(foe, 'suppressed') > 0 && 'Suppressed',
    stateOf(foe, 'prone') > 0 && 'Prone',
    ...STATUSES.filter((status) => stateOf(foe, status) > 0),
    stateOf(foe, 'injuries') > 0 && plural(stateOf(foe, 'injuries'), 'critical injury', 'critical injuries'),
  ],
  outAs,
  guard: (foe) =>
    stateOf(foe, 'prone') > 0
      ? { text: `${armorText(foe)}, prone`, figures: { ...armorOf(foe), prone: 1 } }
      : { text: armorText(foe), figures: armorOf(foe) },
  hit,
  areaInputs: COVER,
  statuses: STATUSES,
  hitChoices: ['blocks'],
  afterMove: endGrapplesOfFallen,
  reminders: ({ foes }) =>
    foes.flatMap((foe) =>
      stateOf(foe, 'shots') > stateOf(foe, 'checks') && !outAs(foe)
        ? { text: `${foe.name} is under fire.`, act: 'coolness', foe: foe.id }
        : [],
    ),
  rounds: { rank: CARD, dealing: { outAs }, passing: ['suppressed', 'shots', 'checks', ...STATUSES] },
  foeActions: {
    recover: ending('Turn lost', 'suppressed'),
    ...foeAttacks,
    coolness: COOLNESS,
    stand: ending('Stand up', 'prone'),
    drop: foeAction({
      label: 'Go prone',
      isInstant: true,
      when: (_, foe) => stateOf(foe, 'prone') === 0,
      play(turn, _, foe) {
        turn.title = `${foe.name}: go prone`;
        foe.state.prone = 1;
      },
    }),
    blast: foeAction({
      label: 'Caught in a blast…',
      hint: 'For a blast that no player’s phone has sent.',
      inputs: { ...BLAST, ...COVER },
      play(turn, { values }, foe) {
        requireStanding({ outAs }, foe);
        turn.title = `${foe.name} is caught in a blast`;
        hit(turn, foe, { area: { power: values.power }, hexes: values.hexes, values } satisfies Blow);
      },
    }),
    hit: foeAction({
      label: 'Take a hit…',
      hint: 'For a player whose phone is not at the table.',
      inputs: { ...WEAPON, location: oneOf('Hit location', ['Roll it', ...LOCATIONS]) },
      play(turn, { values: { base, extra, crit, armorModifier, gunfire, location } }, foe) {
        requireStanding({ outAs }, foe);
        turn.title = `${foe.name} is hit`;
        const blow = { base, raw: base + extra, crit, armorModifier, location: LOCATIONS[location - 1] };
        hit(turn, foe, { hit: blow, gunfire: gunfire > 0 } satisfies Blow);
      },
    }),
  },
  squadRequests: {
    roll: asking('A roll', { rating: RATING, modifier: MODIFIER }, ({ rating: index, modifier }) => ({
      kind: 'roll',
      label: `Roll ${RATINGS[index]}`,
      rating: rowAt(RATINGS, index),
      modifier,
    })),
    initiative: initiativeAction((turn, squad) => dealCards(turn, squad, { outAs })),
    stress: asking('Stress', { amount: amount('Stress', [1, 9], 1) }, (values) => ({
      kind: 'stress',
      label: `Take ${values.amount} stress`,
      ...values,
    })),
    coolness: asking('Coolness', {}, () => ({ kind: 'under fire', label: 'Roll for coolness' })),
    blast: asking('A blast', BLAST, (values) => ({
      kind: 'blast',
      label: `You are caught in blast ${LETTERS[values.power]}`,
      ...values,
    })),
    damage: asking('Damage', WEAPON, (values) => ({
      kind: 'hit',
      label: `Take ${values.base + values.extra} damage`,
      ...values,
      gunfire: values.gunfire > 0,
    })),
  },
  tools: {
    distance: ENCOUNTER_DISTANCE,
    opposed: gmAction({
      label: 'Opposed roll',
      hint: 'You roll first. Their tray opens with your successes to beat.',
      targets: 'some',
      inputs: { attribute: rating('Your attribute', 1), skill: rating('Your skill', 0), rating: RATING },
      play(turn, { to, values }) {
        turn.title = 'Opposed roll';
        const theirs = rowAt(RATINGS, values.rating);
        const against = rollLevels(turn, [values.attribute, values.skill]).successes;
        const label = `Roll ${theirs}, against ${plural(against, 'success', 'successes')}`;
        sendRequest(turn, to, { kind: 'roll', label, rating: theirs, against });
      },
    }),
  },
};
