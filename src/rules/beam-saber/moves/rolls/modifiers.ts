import { entryModifiers, onRequest, type EntryModifier, type Modifier } from '../../../core/sheet/entries';
import { sum } from '../../../core/sheet/numbers';
import { fateOf, type Gear, type Sheet } from '../../sheet';
import { ACTIONS, ATTRIBUTES_OF } from '../../tables/actions';
import { ACTIVITIES } from '../../tables/missions';
import { upgradeRule } from '../../tables/upgrades';

/** What every roll's tray can say. */
export interface RollOptions {
  /** Dice that the GM adds or takes. */
  modifier?: number;
  /** The keys of the offered modifiers that the player has switched. */
  toggled?: string[];
}

export const resistanceOf = (attribute: string): string => `${attribute} resistance`;

/** The rolls that an ability or an item can add dice to. */
export const MODIFIABLE = [
  ...ACTIONS,
  ...ATTRIBUTES_OF.pilot.map(resistanceOf),
  'Engagement',
  'Fortune',
  'Gather information',
  'Cohort',
  'Supply',
  ...ACTIVITIES.filter((activity) => activity !== 'Train' && activity !== 'Enhance'),
];

function abilitiesThat({ abilities, squad }: Sheet, raise: boolean): Parameters<typeof entryModifiers>[0] {
  return {
    ability: abilities.filter(({ raises }) => raises === raise),
    'squad ability': squad.abilities.filter(({ raises }) => raises === raise),
  };
}

/** The dice that upgrades, abilities and declared gear offer to a roll of these names. */
export function offeredDice(
  sheet: Sheet,
  names: readonly string[],
  toggled: readonly string[] = [],
): EntryModifier[] {
  const upgrades = sheet.squad.upgrades.flatMap(({ name }) => {
    const { die } = upgradeRule(name);
    if (!die || !names.includes(die.on)) return [];
    const source = die.when ? `${name}, ${die.when}` : name;
    return { key: name, source, amount: 1, topic: name, on: !die.when !== toggled.includes(name) };
  });
  // What is used up may be on its last use, so it is still there to be switched on.
  const working = (gear: Gear[]): Gear[] =>
    gear
      .filter(({ declared, junk }) => declared && !junk)
      .map((item) => (item.uses > 0 && item.spent >= item.uses ? onRequest(item) : item));
  const lists = {
    ...abilitiesThat(sheet, false),
    gear: working(sheet.pilot.gear),
    'vehicle gear': fateOf(sheet, 'vehicle') ? [] : working(sheet.vehicle.gear),
  };
  return [...upgrades, ...entryModifiers(lists, names, toggled)];
}

export function extraDice(
  sheet: Sheet,
  names: readonly string[],
  { toggled, modifier = 0 }: RollOptions,
): Modifier[] {
  return [
    ...offeredDice(sheet, names, toggled).filter(({ on }) => on),
    { source: 'GM’s modifier', amount: modifier },
  ];
}

/** The result levels that abilities add to an activity. */
export function extraLevels(sheet: Sheet, activity: string): number {
  return sum(entryModifiers(abilitiesThat(sheet, true), [activity]).map(({ amount }) => amount));
}
