import type { Command, RequestTerms } from '../../core/engine/game';
import { amount, flag, oneOf } from '../../core/gm/figures';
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
import { fightOn, stateOf, type Fight } from '../../core/gm/sheet';
import { plural } from '../../core/sheet/numbers';
import { offerShift, rollBlast, rollReaction } from '../moves/rolls/table-tools';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../tables/attributes';
import { COVERS, FIGURES, outAs, statsOf } from './foes';
import { MARKS } from '../tables/marks';
import { ATTACK, BLAST, dares, SUPPRESS, withSign } from './foe-attacks';
import { guardOf, hit, passRound, roundKey, type Blow } from './harm';
import { MORALE, moraleReminders, recountChecks, skipChecks } from './morale';
import { ceaseFire, isSuppressed } from './suppression';

const EDGES = ['Neither', 'Advantage', 'Disadvantage'];

const TAKE_HIT = foeAction({
  label: 'Take a hit…',
  action: 'Apply',
  hint: 'For a player whose phone is not at the table.',
  inputs: {
    amount: amount('Damage before armor and cover', [0, 99], 4),
    burns: amount('Burning, in rounds', [0, 3], 0),
    ignoresArmor: flag('Ignores armor'),
    suppresses: flag('Suppressing fire'),
    blast: flag('Blast'),
  },
  play(turn, { values }, foe) {
    requireStanding({ outAs }, foe);
    turn.title = `${foe.name} is ${values.suppresses ? 'suppressed' : 'hit'}`;
    const [ignoresArmor, suppresses, blast] = [
      values.ignoresArmor > 0,
      values.suppresses > 0,
      values.blast > 0,
    ];
    hit(turn, foe, { ...values, ignoresArmor, suppresses, blast } satisfies Blow);
  },
});

const RENDEZVOUS = gmAction({
  label: 'Rendezvous',
  action: 'Offer it',
  hint: 'Everyone picks healing, rest, intel or resupply. It ends a fight.',
  targets: 'all',
  play(turn, { to }) {
    const { sheet } = turn;
    if (sheet.mission?.rendezvousUsed) turn.forbid('The team has had this mission’s one rendezvous.');
    if (sheet.mission) sheet.mission.rendezvousUsed = true;
    sheet.fight = null;
    sendRequest(turn, to, { kind: 'rendezvous', label: 'You reach the rendezvous' });
  },
});

const initiativeTerms = ({ id }: Fight): RequestTerms & { label: string } => ({
  kind: 'initiative',
  label: 'Roll for initiative',
  fight: id,
});

export const gmRules: GmRules = {
  title: 'PSIOPS',
  figures: FIGURES,
  tracks: [{ label: 'HP', key: 'lost', of: 'hp', isLeft: true }],
  vitals: [
    { label: 'HP', value: 6, max: 6 },
    { label: 'Momentum', value: 2, max: null },
    { label: 'Stress', value: 0, max: 6 },
  ],
  shows: {
    guard: 'Its armor and cover',
    harm: 'Its HP',
    besides: 'A swarm’s armor and damage follow its HP, so they tell its size to within four.',
  },
  line(foe) {
    const { armor, damage, attacks, morale, swarm, mindless, cover } = statsOf(foe);
    return [
      `${swarm ? 'Swarm · armor' : 'Armor'} ${armor}`,
      cover > 0 && `${COVERS[cover]?.toLowerCase()} cover`,
      `damage ${withSign(damage)}`,
      swarm > 0 && plural(attacks, 'attack'),
      mindless ? 'no morale checks' : `morale ${morale}`,
    ];
  },
  conditions: (foe) => [
    stateOf(foe, 'burning') > 0 && `Burning for ${plural(stateOf(foe, 'burning'), 'round')}`,
    isSuppressed(foe) && 'Suppressed',
    ...Object.values(MARKS).map(
      (mark) =>
        stateOf(foe, mark) > 0 &&
        `${mark.charAt(0).toUpperCase()}${mark.slice(1)} for ${plural(stateOf(foe, mark), 'round')}`,
    ),
  ],
  outAs,
  guard(foe, sheet) {
    const { armor, cover } = guardOf(foe, roundKey(sheet));
    return { text: `armor ${armor}${cover ? `, cover ${cover}` : ''}`, figures: { armor, cover } };
  },
  hit,
  hitChoices: ['inFull'],
  mission: {
    begins: (label, name) => ({ kind: 'mission', label, name }),
    ends: (label) => ({ kind: 'end mission', label }),
    endHint: 'Everyone returns to base, and takes their advance if they have earned one.',
  },
  joinsFight: (fight) => (fight.asksInitiative ? initiativeTerms(fight) : undefined),
  reminders: moraleReminders,
  regrouped: recountChecks,
  rounds: {
    next: passRound,
    end(sheet) {
      skipChecks(sheet);
      sheet.foes.forEach(ceaseFire);
    },
    passing: ['burning', ...Object.values(MARKS)],
  },
  foeActions: {
    attack: ATTACK,
    blast: BLAST,
    suppress: SUPPRESS,
    'break cover': foeAction({
      label: 'Leave cover',
      when: (_, foe) => isSuppressed(foe),
      play(turn, { choice }, foe) {
        turn.title = `${foe.name} leaves cover`;
        if (dares(turn, foe, choice)) foe.figures.cover = 0;
      },
    }),
    morale: MORALE,
    hit: TAKE_HIT,
    unpin: foeAction({
      label: 'The fire ceases',
      isInstant: true,
      when: (_, foe) => isSuppressed(foe),
      play(turn, _, foe) {
        turn.title = `${foe.name}: the fire ceases`;
        ceaseFire(foe);
      },
    }),
    ...Object.fromEntries(Object.values(MARKS).map((mark) => [mark, ending(`No longer ${mark}`, mark)])),
    extinguish: ending('Put it out', 'burning'),
    rally: ending('Back in the fight', 'routed'),
  },
  squadRequests: {
    roll: asking(
      'A roll',
      { attribute: oneOf('Attribute', Object.values(ATTRIBUTE_NAMES)), edge: oneOf('With', EDGES) },
      (values) => {
        const attribute = rowAt(ATTRIBUTES, values.attribute);
        const edge = values.edge > 0 && rowAt(EDGES, values.edge).toLowerCase();
        const label = `Roll ${ATTRIBUTE_NAMES[attribute]}${edge ? `, with ${edge}` : ''}`;
        return { kind: 'roll', label, attribute, ...(edge && { edge }) };
      },
    ),
    initiative: gmAction({
      label: 'Initiative',
      action: 'Ask',
      hint: 'It starts the fight, if none is on.',
      targets: 'most',
      play(turn, { to }) {
        const fight = fightOn(turn.sheet);
        fight.asksInitiative = true;
        sendRequest(turn, to, initiativeTerms(fight));
      },
    }),
    stress: asking('Stress', { amount: amount('Stress', [1, 6], 1) }, (values) => ({
      kind: 'stress',
      label: `Take ${values.amount} stress`,
      ...values,
    })),
    damage: asking(
      'Damage',
      {
        amount: amount('Damage before armor', [1, 99], 3),
        ignoresArmor: flag('Ignores armor'),
        nonLethal: flag('Not lethal'),
      },
      (values) => ({
        kind: 'damage',
        label: `Take ${values.amount} damage`,
        amount: values.amount,
        ignoresArmor: values.ignoresArmor > 0,
        nonLethal: values.nonLethal > 0,
      }),
    ),
  },
  tools: {
    reaction: gmAction({
      label: 'Reaction',
      play(turn) {
        const { shift = 0 }: Command & { shift?: number } = turn.command;
        rollReaction(turn, shift);
        if (!shift) offerShift(turn);
      },
    }),
    blast: gmAction({
      label: 'Blast',
      hint: 'For when it is not clear how many it catches.',
      inputs: { damage: amount('The blast’s damage modifier', [0, 9], 1, { isSigned: true }) },
      play: (turn, { values }) => rollBlast(turn, values),
    }),
    rendezvous: RENDEZVOUS,
  },
};
