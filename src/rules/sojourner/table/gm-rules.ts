import * as v from 'valibot';
import type { Command } from '../../core/engine/game';
import { landBlow, unreadableBlow } from '../../core/gm/blows';
import { among, amount, oneOf, valuesOf, type Figure } from '../../core/gm/figures';
import {
  gmAction,
  asking,
  sendRequest,
  foeAction,
  knownAs,
  requireStanding,
  rowAt,
  whileThere,
  type GmRules,
} from '../../core/gm/gm-rules';
import { fightOn, stateOf, type Foe, type Turn } from '../../core/gm/sheet';
import type { Source } from '../../core/table/rules';
import { DICE, FOE_ATTACKS, HARMS, SKILLS } from '../tables';
import { placeParty, placeUnit } from './order';

const DIE_OPTIONS = DICE.map((value) => ({ value, label: `d${value}` }));
const die = (label: string, headings: string[] = []): Figure => among(label, DIE_OPTIONS, 8, { headings });

const FIGURES = {
  vitality: amount('Vitality', [1, 99], 4),
  stamina: amount('Stamina', [1, 99], 6),
  unit: amount('Unit', [1, 9], 1, { isPassing: true }),
  attack: die('Attack and Control die', ['Attack']),
  defend: die('Defend die', ['Defend']),
  focus: die('Focus die', ['Focus']),
  lead: die('Initiative die', ['Initiative']),
};

const outAs = (foe: Foe): string | false =>
  stateOf(foe, 'Damage') >= valuesOf(FIGURES, foe.figures).vitality && 'Out';
const isVulnerable = (foe: Foe): boolean => stateOf(foe, 'Stress') >= valuesOf(FIGURES, foe.figures).stamina;

const blowSchema = v.object({
  ability: v.string(),
  verdict: v.picklist(['failure', 'success', 'strong']),
  isControl: v.boolean(),
});

function suffer(turn: Turn, foe: Foe, harm: 'Damage' | 'Stress', dealt: number, source?: Source): void {
  const room = Math.max(0, valuesOf(FIGURES, foe.figures).stamina - stateOf(foe, 'Stress'));
  const taken = harm === 'Stress' ? Math.min(dealt, room) : dealt;
  turn.figure(`${harm} to ${foe.name}`, taken, taken < dealt ? 'the vulnerable take no Stress' : undefined);
  landBlow(foe, { [harm]: taken }, source);
}

function hit(turn: Turn, foe: Foe, given: unknown, source?: Source): void {
  const { ability, verdict, isControl } = v.is(blowSchema, given) ? given : unreadableBlow();
  if (isControl) {
    const { otherwise }: Command & { otherwise?: boolean } = turn.command;
    // That Stress is Taxing, so the vulnerable cannot pick it.
    const picksStress = !otherwise && !isVulnerable(foe);
    if (picksStress) turn.offer('It picks another option', { otherwise: true }, 'main');
    else turn.note('It takes one of the ability’s other options.');
    return suffer(turn, foe, 'Stress', Number(picksStress) + Number(verdict === 'strong'), source);
  }
  if (ability === 'Vex') return suffer(turn, foe, 'Stress', verdict === 'failure' ? 1 : 2, source);
  suffer(turn, foe, ability === 'Jab' && !isVulnerable(foe) ? 'Stress' : 'Damage', 1, source);
}

const INITIATIVE = gmAction({
  label: 'Initiative',
  hint: 'Each unit of foes rolls its best die, and whoever leads the party rolls for it.',
  targets: 'one',
  inputs: { size: amount('The party’s size', [1, 60], 4) },
  usual: (_, squad) => ({ size: Math.max(1, squad.length) }),
  play(turn, { to, values }) {
    const fight = fightOn(turn.sheet);
    const standing = turn.sheet.foes
      .filter((foe) => !outAs(foe))
      .map(({ id, figures }) => ({ id, ...valuesOf(FIGURES, figures) }));
    turn.title = 'Initiative';
    fight.order = [];
    for (const unit of new Set(standing.map((foe) => foe.unit))) {
      const members = standing.filter((foe) => foe.unit === unit);
      placeUnit(
        turn,
        unit,
        members.map(({ id }) => id),
        Math.max(...members.map(({ lead }) => lead)),
      );
    }
    sendRequest(turn, to, {
      kind: 'initiative',
      label: 'Roll initiative for the party',
      size: values.size,
      fight: fight.id,
    });
  },
});

export const gmRules: GmRules = {
  title: 'SOJOURNER',
  figures: FIGURES,
  tracks: [
    { label: 'Damage', key: 'Damage', of: 'vitality' },
    { label: 'Stress', key: 'Stress', of: 'stamina' },
  ],
  vitals: [
    { label: 'Damage', value: 0, max: 4 },
    { label: 'Stress', value: 0, max: 6 },
  ],
  shows: { guard: 'Its opposing dice', harm: 'Its Damage and Stress' },
  line({ figures }) {
    const { unit, attack, defend, focus } = valuesOf(FIGURES, figures);
    return [`Unit ${unit}`, `Attack d${attack}`, `Defend d${defend}`, `Focus d${focus}`];
  },
  conditions: (foe) => [isVulnerable(foe) && 'Vulnerable'],
  outAs,
  guard({ figures }) {
    const { defend, focus } = valuesOf(FIGURES, figures);
    return { text: `Defend d${defend}, Focus d${focus}`, figures: { Attack: defend, Control: focus } };
  },
  hit,
  hitChoices: ['otherwise'],
  place: placeParty,
  rounds: { passing: [], rank: { label: 'Result', max: 30, highestFirst: true } },
  foeActions: {
    attack: foeAction({
      label: 'Attack…',
      action: 'Attack',
      hint: 'Its die is rolled against theirs, in their tray.',
      targets: 'one',
      inputs: { how: oneOf('With', FOE_ATTACKS) },
      play(turn, { to, values }, foe) {
        const [how, sides] = [rowAt(FOE_ATTACKS, values.how), valuesOf(FIGURES, foe.figures).attack];
        requireStanding({ outAs }, foe);
        turn.title = `${foe.name}: ${how}`;
        if (isVulnerable(foe)) turn.note('It is vulnerable, and has −3 Edge, which its die does not show.');
        sendRequest(turn, to, {
          kind: 'attack',
          label: `${knownAs(foe)} uses ${how}, on a d${sides}`,
          how,
          die: sides,
          ...whileThere(turn.sheet, foe),
        });
      },
    }),
    oppose: foeAction({
      label: 'Oppose…',
      hint: 'For a roll against a die that the players do not see.',
      inputs: { with: oneOf('With', ['Defend', 'Focus', 'Attack']) },
      play(turn, { values }, foe) {
        const { defend, focus, attack } = valuesOf(FIGURES, foe.figures);
        turn.title = `${foe.name} opposes`;
        turn.aside = true;
        turn.rollDie('opposition', 'Opposing die', rowAt([defend, focus, attack], values.with));
      },
    }),
  },
  squadRequests: {
    roll: asking(
      'A roll',
      { skill: oneOf('Skill', SKILLS, SKILLS.indexOf('Awareness')), die: die('Difficulty Die') },
      (values) => {
        const skill = rowAt(SKILLS, values.skill);
        return { kind: 'roll', label: `Roll ${skill}, against a d${values.die}`, skill, die: values.die };
      },
    ),
    initiative: INITIATIVE,
    stress: asking('Stress', { amount: amount('Stress', [1, 9], 1) }, (values) => ({
      kind: 'harm',
      label: `Take ${values.amount} Stress`,
      harm: 'Stress',
      ...values,
    })),
    damage: asking(
      'Damage',
      { harm: oneOf('Kind', HARMS), amount: amount('Amount', [1, 20], 1) },
      (values) => {
        const harm = rowAt(HARMS, values.harm);
        return { kind: 'harm', label: `Take ${values.amount} ${harm}`, harm, amount: values.amount };
      },
    ),
  },
  tools: {},
};
