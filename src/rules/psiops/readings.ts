import type { Reading } from '../core/engine/readings';
import { clockReadings } from '../core/sheet/clocks';
import { signed } from '../core/sheet/numbers';
import { HOUSE_RULE_NAMES, HOUSE_RULES } from './house-rules';
import { skillLabel } from './moves/career/dossier';
import { OWED_NAMES, OWED_ROLLS } from './moves/condition/owed';
import { powerTerms } from './moves/condition/powers';
import { isPanic } from './moves/condition/stress';
import { STATE_NAMES } from './moves/condition/wounds';
import { armorOf } from './moves/gear/armor';
import { placeName } from './moves/gear/inventory';
import type { Item } from './moves/gear/item';
import { maxHp, type Sheet } from './sheet';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from './tables/attributes';

function flag(present: unknown, reading: Reading): Reading[] {
  return present ? [reading] : [];
}

function vitals(sheet: Sheet): Reading[] {
  return [
    { label: 'HP', value: sheet.hp, tone: 'good' },
    { label: 'Injuries', value: sheet.injuries, tone: 'bad' },
    { label: 'Maximum HP', value: maxHp(sheet), tone: 'good' },
    { label: 'State', value: STATE_NAMES[sheet.state] },
    { label: 'Momentum', value: sheet.momentum, tone: 'good' },
    { label: 'Stress', value: sheet.stress, tone: 'bad' },
    { label: 'Fatigue', value: sheet.fatigue, tone: 'bad' },
    { label: 'Armor', value: armorOf(sheet), tone: 'good' },
    {
      label: 'Armor adjustment',
      value: `${sheet.armorAdjustment.label} ${signed(sheet.armorAdjustment.amount)}`.trim(),
    },
    ...ATTRIBUTES.map((attribute) => ({
      label: ATTRIBUTE_NAMES[attribute],
      value: signed(sheet.attributes[attribute]),
    })),
  ];
}

function conditions(sheet: Sheet): Reading[] {
  return [
    ...[...new Set(sheet.effects)].map((effect): Reading => {
      const times = sheet.effects.filter((each) => each === effect).length;
      return {
        label: effect,
        value: times > 1 ? `×${times}` : 'begins',
        tone: isPanic(effect) ? 'bad' : 'good',
        gone: 'ends',
      };
    }),
    ...sheet.powers.map((power) => ({
      key: `power ${power.name}`,
      label: power.name,
      value: powerTerms(power),
      gone: 'ends',
    })),
    ...flag(sheet.bankedAdvantage, {
      label: 'Banked advantage',
      value: 'next action roll',
      tone: 'good',
      gone: 'gone',
    }),
    ...flag(sheet.deprived, { label: 'Deprivation', value: 'begins', tone: 'bad', gone: 'ends' }),
    ...flag(sheet.precognitionUsed, { label: 'Precognition', value: 'used this session', gone: 'ready' }),
  ];
}

function itemReadings(sheet: Sheet, item: Item): Reading[] {
  const { id, name, weapon, uses } = item;
  return [
    { key: `place ${id}`, label: name, value: placeName(sheet, item.place), gone: 'removed' },
    { key: `name ${id}`, label: 'Item', value: name },
    { key: `size ${id}`, label: `${name} slots`, value: item.size },
    ...flag(weapon?.feed === 'ammo', {
      key: `ammo ${id}`,
      label: `${name} ammo`,
      value: weapon?.ammo ?? 0,
      tone: 'good',
    }),
    ...flag(uses, { key: `uses ${id}`, label: name, value: uses?.left ?? 0, tone: 'good' }),
  ];
}

function dossier(sheet: Sheet): Reading[] {
  const learned = (kind: string, label: string): Reading => ({
    key: `${kind} ${label}`,
    label,
    value: `new ${kind}`,
    gone: 'removed',
  });
  return [
    { label: 'Codename', value: sheet.name },
    { label: 'Drive', value: sheet.drive?.name ?? '' },
    { label: 'Drive’s answer', value: sheet.drive?.answer ?? '' },
    { label: 'Drive’s condition', value: sheet.drive?.condition ?? '' },
    ...sheet.talents.flatMap(({ name, locked, improved, note }) => [
      learned('talent', name),
      { key: `note ${name}`, label: `${name} note`, value: note },
      ...flag(locked, { key: `lock ${name}`, label: name, value: 'locked', tone: 'bad', gone: 'unlocked' }),
      ...flag(improved, { key: `improved ${name}`, label: name, value: 'improved', gone: 'not improved' }),
    ]),
    ...sheet.skills.map((skill) => learned('skill', skillLabel(skill))),
    ...sheet.languages.map((language) => learned('language', language)),
  ];
}

function table(sheet: Sheet): Reading[] {
  const { battle, mission, owed } = sheet;
  return [
    ...flag(battle, { label: 'Battle', value: `round ${battle?.round}`, gone: 'ends' }),
    ...flag(mission, { label: 'Mission', value: mission?.name ?? '', gone: 'ends' }),
    ...flag(mission, { label: 'Rendezvous', value: mission?.rendezvousUsed ? 'used' : 'available' }),
    { label: 'Swarm', value: sheet.swarm, tone: 'bad' },
    ...clockReadings(sheet),
    ...HOUSE_RULES.map((rule) => ({
      key: rule,
      label: HOUSE_RULE_NAMES[rule],
      value: sheet.houseRules[rule],
    })),
    ...OWED_ROLLS.flatMap((roll) =>
      flag(owed[roll], { label: OWED_NAMES[roll], value: 'owed', tone: 'bad', gone: null }),
    ),
  ];
}

/** Everything whose change is reported on the result card and in the log. */
export function readings(sheet: Sheet): Reading[] {
  return [
    ...vitals(sheet),
    ...conditions(sheet),
    ...sheet.items.flatMap((item) => itemReadings(sheet, item)),
    ...dossier(sheet),
    ...table(sheet),
  ];
}
