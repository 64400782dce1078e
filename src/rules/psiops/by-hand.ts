import { stepped, type CounterReading } from '../core/counter';
import type { Moves } from '../core/moves';
import { isOneOf } from '../core/tables';
import { refuse } from '../core/turn';
import type { HouseRules } from './house-rules';
import { LIMITS, maxHp, type Sheet, type Turn } from './sheet';
import { relieveStress } from './stress';
import { gainStress } from './stress-offer';
import { ATTRIBUTE_NAMES, ATTRIBUTES, type Attribute } from './tables/attributes';
import { heal, loseHp, settleMaxHp } from './wounds';

export const COUNTER_NAMES = {
  hp: 'HP',
  momentum: 'Momentum',
  stress: 'Stress',
  fatigue: 'Fatigue',
  injuries: 'Injuries',
  baseHp: 'Uninjured maximum',
  armorAdjustment: 'Armor adjustment',
  swarm: 'Swarm',
  round: 'Round',
  ...ATTRIBUTE_NAMES,
} as const;
export type Counter = keyof typeof COUNTER_NAMES;

export function readCounter(sheet: Sheet, counter: Counter): CounterReading {
  if (isOneOf<Attribute>(ATTRIBUTES, counter))
    return { value: sheet.attributes[counter], ...LIMITS.attribute };
  switch (counter) {
    case 'hp':
      return { value: sheet.hp, min: 0, max: maxHp(sheet) };
    case 'momentum':
      return { value: sheet.momentum, min: 0, max: Infinity };
    case 'injuries':
      return { value: sheet.injuries, min: 0, max: sheet.baseHp };
    case 'baseHp':
      return {
        value: sheet.baseHp,
        min: Math.max(LIMITS.baseHp.min, sheet.injuries),
        max: LIMITS.baseHp.max,
      };
    case 'armorAdjustment':
      return { value: sheet.armorAdjustment.amount, ...LIMITS.armorAdjustment };
    case 'round':
      return { value: sheet.battle?.round ?? 1, min: 1, max: Infinity };
    case 'stress':
    case 'fatigue':
    case 'swarm':
      return { value: sheet[counter], ...LIMITS[counter] };
  }
}

/** The − and + buttons follow the rules: 0 HP owes a wound roll, 6 stress a check, and tapping back cancels it. */
function adjust(turn: Turn, counter: Counter, by: number): void {
  const { sheet } = turn;
  const reading = readCounter(sheet, counter);
  turn.title = COUNTER_NAMES[counter];
  const owesAnotherCheck =
    counter === 'stress' && (!sheet.owed.stress || reading.value < reading.max) && sheet.state !== 'dead';
  stepped(turn.title, owesAnotherCheck ? { ...reading, max: Infinity } : reading, by);

  if (isOneOf<Attribute>(ATTRIBUTES, counter)) {
    sheet.attributes[counter] += by;
    return;
  }
  switch (counter) {
    case 'hp':
      if (sheet.state === 'dead') {
        turn.forbid('This operative is dead.');
        sheet.state = 'active';
      }
      return by > 0 ? heal(sheet, by) : loseHp(turn, -by, true);
    case 'stress':
      if (by < 0) sheet.owed.stress = false;
      return by > 0 ? gainStress(turn, by) : relieveStress(sheet, -by);
    case 'injuries':
    case 'baseHp':
      sheet[counter] += by;
      if (counter === 'injuries' && sheet.mission)
        sheet.mission.injuries = Math.max(0, sheet.mission.injuries + by);
      return settleMaxHp(turn);
    case 'armorAdjustment':
      sheet.armorAdjustment.amount += by;
      return;
    case 'round':
      (sheet.battle ?? refuse('No battle is on.')).round += by;
      return;
    case 'momentum':
    case 'fatigue':
    case 'swarm':
      sheet[counter] += by;
  }
}

/** What was full stays full, and nothing holds more than the new rules allow. */
function setHouseRules(sheet: Sheet, rules: Partial<HouseRules>): void {
  const old = { ...sheet.houseRules };
  const { fullAmmo, supplies } = Object.assign(sheet.houseRules, rules);
  for (const { weapon, uses, kind } of sheet.items) {
    if (weapon?.feed === 'ammo')
      weapon.ammo = weapon.ammo === old.fullAmmo ? fullAmmo : Math.min(weapon.ammo, fullAmmo);
    if (kind !== 'Tactical supplies' || !uses) continue;
    if (uses.left === old.supplies) uses.left = supplies;
    uses.full = supplies;
  }
  if (sheet.creation && old.startingAttributes !== sheet.houseRules.startingAttributes) {
    sheet.creation.chosen = [];
  }
}

export const handMoves = {
  /** Relative, so that taps in two tabs add up. */
  adjust(turn, { counter, by }: { counter: Counter; by: number }) {
    turn.title = 'Set by hand';
    adjust(turn, counter, by);
  },
  labelArmorAdjustment(turn, { label }: { label: string }) {
    turn.title = 'Set by hand';
    turn.sheet.armorAdjustment.label = label.trim();
  },
  setBankedAdvantage(turn, { banked }: { banked: boolean }) {
    turn.title = 'Set by hand';
    turn.sheet.bankedAdvantage = banked;
  },
  setHouseRules(turn, { rules }: { rules: Partial<HouseRules> }) {
    turn.title = 'House rules';
    setHouseRules(turn.sheet, rules);
  },
} satisfies Moves<Sheet>;
