import { among, amount, valuesOf, type Figure } from '../../core/gm/figures';
import { stateOf, type Foe, type Sheet, type Turn } from '../../core/gm/sheet';
import { signed, sum } from '../../core/sheet/numbers';
import { handFor, keptOf } from '../moves/use/odds';
import { DICE, EDGE_METHODS, type EdgeMethod } from '../tables';

const DIE_OPTIONS = DICE.map((value) => ({ value, label: `d${value}` }));
export const die = (label: string, headings: string[] = []): Figure =>
  among(label, DIE_OPTIONS, 8, { headings });

export const FIGURES = {
  vitality: amount('Vitality', [1, 99], 4),
  stamina: amount('Stamina', [1, 99], 6),
  unit: amount('Unit', [1, 9], 1, { isPassing: true }),
  attack: die('Attack and Control die', ['Attack']),
  defend: die('Defend die', ['Defend']),
  focus: die('Focus die', ['Focus']),
  lead: die('Initiative die', ['Initiative']),
  blocksDamage: amount('Blocks Damage', [0, 9], 0),
  blocksStress: amount('Blocks Stress', [0, 9], 0),
};

/** The statuses that the GM can give a foe, and the two penalties that Control can leave. Each is a key of its state. */
// prettier-ignore
export const FOE_STATUSES = [
  'Prone', 'Grappled', 'Blinded', 'Burning', 'Confused', 'Deafened', 'Sleeping', 'Slowed', 'Attack penalty', 'Defend penalty',
] as const;
type FoeStatus = (typeof FOE_STATUSES)[number];

export const has = (foe: Foe, status: FoeStatus): boolean => stateOf(foe, status) > 0;

/** What is left of a foe's Vitality and its Stamina. Blight and Fatigue fill them as Damage and Stress do. */
export function roomOf(foe: Foe): { vitality: number; stamina: number } {
  const { vitality, stamina } = valuesOf(FIGURES, foe.figures);
  return {
    vitality: Math.max(0, vitality - stateOf(foe, 'Damage') - stateOf(foe, 'Blight')),
    stamina: Math.max(0, stamina - stateOf(foe, 'Stress') - stateOf(foe, 'Fatigue')),
  };
}

export const outAs = (foe: Foe): string | false => roomOf(foe).vitality === 0 && 'Out';
export const isVulnerable = (foe: Foe): boolean => roomOf(foe).stamina === 0;

export const statusesOf = (foe: Foe): string[] => [
  ...(isVulnerable(foe) ? ['Vulnerable'] : []),
  ...FOE_STATUSES.filter((status) => has(foe, status)),
];

/** `Dodge a shot` is a Defend against a Ranged Attack. */
export type FoeRoll = 'Attack' | 'Defend' | 'Dodge a shot' | 'Other';

export function foeEdge(foe: Foe, roll: FoeRoll): number {
  const defends = roll === 'Defend' || roll === 'Dodge a shot';
  const fights = defends || roll === 'Attack';
  const isAsleep = has(foe, 'Sleeping');
  const sources: [applies: boolean, edge: number][] = [
    [isVulnerable(foe), -3],
    [fights && (isAsleep || has(foe, 'Prone')), roll === 'Dodge a shot' ? 1 : -1],
    [fights && (isAsleep || has(foe, 'Blinded')), -1],
    [roll === 'Attack' && has(foe, 'Attack penalty'), -1],
    [defends && has(foe, 'Defend penalty'), -1],
  ];
  return sum(sources.map(([applies, edge]) => (applies ? edge : 0)));
}

export const dieText = (sides: number, edge: number): string =>
  `d${sides}${edge ? ` at ${signed(edge)} Edge` : ''}`;

/** The screen's setting counts the methods from 1, and is 0 while the table has picked none. */
export const edgeMethodOf = ({ settings }: Sheet): EdgeMethod | null =>
  EDGE_METHODS[(settings?.edge ?? 0) - 1] ?? null;

/** One of the GM's own rolls, with Edge applied in the table's way. */
export function rollWithEdge(turn: Turn, id: string, label: string, sides: number, edge: number): number {
  const method = edgeMethodOf(turn.sheet);
  const hand = handFor(sides, edge, method, 0);
  const faces = turn.roll({ id, label, sides: hand.sides, count: hand.count });
  const result = keptOf(hand, faces) + hand.bonus;
  const dice = faces.map((face) => ({ sides: hand.sides, face }));
  turn.events.push({
    type: 'figure',
    id,
    label,
    value: String(result),
    dice,
    ...(edge !== 0 && method && { why: `${signed(edge)} Edge` }),
  });
  if (edge && !method)
    turn.note(`${label} has ${signed(edge)} Edge, which is not in its result until you pick what Edge does.`);
  return result;
}
