import { ANY_ROLL } from '../../../core/sheet/entries';
import type { Turn } from '../../sheet';
import type { EffectName } from '../../tables';
import type { Roll, Use } from '../abilities/ability';
import { addEffect, effectOn } from '../effects';
import { relieve } from '../harm';
import { isEquipped } from '../items';
import { isUnconscious } from '../statuses';
import { tagsOf } from './edge';
import { hasUsedInstant, noteInstant } from './payment';

export interface Boon {
  name: string;
  /** The lowest Event Die face that earns it. */
  from: number;
  /** The ability or trait that it belongs to. Left out, it is any roll's. */
  on?: string;
  only?: 'success' | 'failure';
  /** It is an instant, and so once a round. */
  instant?: true;
  text: string;
  gives?: EffectName;
  relief?: number;
  /** The kind of request that it makes of a teammate. */
  sends?: string;
}

// prettier-ignore
export const BOONS: readonly Boon[] = [
  { name: 'Discern', from: 15, gives: 'Discern', text: 'The GM tells you something that matters about the place. Once a scene.' },
  { name: 'Banter', from: 17, instant: true, gives: 'Banter', text: 'Through your next turn, Motivate or one basic Control ability costs a maneuver.' },
  { name: 'Rally', from: 18, instant: true, relief: 1, text: 'Lose 1 Stress, and step up to 1 Space.' },
  { name: 'Assist', from: 19, sends: 'luck', text: 'An ally has 1 Luck until their next turn ends.' },
  { name: 'Skirmish', from: 17, on: 'Attack', text: 'Each target picks: 1 Stress (Taxing), or a step of 1 Space where you say, if they can.' },
  { name: 'Muddle', from: 15, on: 'Control', only: 'success', text: 'Strike one of the target’s choices off the list.' },
  { name: 'Mass Control', from: 17, on: 'Control', text: 'It also targets up to two more in range.' },
  { name: 'Vain Hope', from: 17, sends: 'motivate', on: 'Motivate', only: 'failure', text: 'Though you failed, they may lose 1 Stress as an instant.' },
  { name: 'Inspire', from: 19, sends: 'inspire', on: 'Motivate', text: 'They lose 1 Stress, whatever the outcome.' },
  { name: 'Soft Landing', from: 18, on: 'Absorb Impact', text: 'Damage up to half your Skill Die becomes Stress. With none left, you keep your feet.' },
  { name: 'Counterattack', from: 20, on: 'Defend', gives: 'Counterattack', text: 'Brawl, Shoot or Strike the attacker, if you can.' },
  { name: 'Center', from: 20, on: 'Focus', gives: 'Center', text: '+1 Edge on Focus for a minute.' },
  { name: 'Immunize', from: 20, on: 'Resist', gives: 'Immunize', text: '+1 Edge to Resist Toxins of this name for 24 hours.' },
];

/** Rally is a maneuver too. */
const instantName = ({ name }: Boon): string => `${name} Boon`;

function ownBoons({ ability, item, sheet }: Use): Boon[] {
  return [...sheet.abilities, ...sheet.items.filter(isEquipped)].flatMap((entry) => {
    const { name, boon, boonFrom, boonOn } = entry;
    if (!boon.trim() || (boonOn === null && entry !== item && entry !== ability.own)) return [];
    return {
      name: boon,
      from: boonFrom,
      text: `From ${name}.`,
      ...(boonOn && boonOn !== ANY_ROLL && { on: boonOn }),
    };
  });
}

export function earnedBoons(use: Use, { event, verdict }: Roll): Boon[] {
  const { sheet } = use;
  const tags = tagsOf(use);
  const earned = [...BOONS, ...ownBoons(use)].filter((boon) => {
    const { name, from, on, only, instant } = boon;
    if (event < from || (on && !tags.includes(on))) return false;
    if (only && verdict && (only === 'failure') !== (verdict === 'failure')) return false;
    if (instant && (isUnconscious(sheet) || hasUsedInstant(sheet, instantName(boon)))) return false;
    return name !== 'Discern' || !effectOn(sheet, 'Discern');
  });
  return earned.filter(({ name }, index) => earned.findIndex((boon) => boon.name === name) === index);
}

/** Applies those chosen, and offers the rest. The rules that we have set no limit to how many. */
export function settleBoons(
  turn: Turn,
  earned: readonly Boon[],
  chosen: readonly string[],
  declined: boolean,
): void {
  const { sheet } = turn;
  const untouched = !declined && !earned.some(({ name }) => chosen.includes(name));
  for (const boon of earned) {
    const { name, text, gives, relief, instant, sends } = boon;
    if (!chosen.includes(name)) {
      const choice = { label: `Boon: ${name}`, command: turn.amended({ boons: [...chosen, name] }) };
      turn.offers.push(untouched ? { kind: 'row', detail: text, ...choice } : { kind: 'chip', ...choice });
      continue;
    }
    turn.note(`Boon taken, ${name}: ${text}`);
    if (instant) noteInstant(sheet, instantName(boon));
    if (sends) turn.requests.push({ kind: sends });
    if (gives) addEffect(sheet, gives);
    if (relief) relieve(turn, relief, name);
  }
  if (untouched && earned.length > 0) turn.offer('No Boon', { boons: [] });
}
