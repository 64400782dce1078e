import { refuse } from '../../../core/engine/turn';
import { entryWithId } from '../../../core/sheet/entries';
import { LIMITS, skillNames, type OwnAbility, type Sheet } from '../../sheet';
import type { Ability } from './ability';
import { OTHER_ACTIONS } from './actions';
import { ATTACKS } from './attacks';
import { CHECKS } from './checks';
import { CONTROL } from './control';
import { INSTANTS } from './instants';
import { MANEUVERS } from './maneuvers';
import { REACTIONS } from './reactions';
import { FREE_ROLLS, INITIATIVE, JUMP_BY_RESULT, SKILL_ROLL } from './rolls';

export const ABILITY_GROUPS: Record<string, readonly Ability[]> = {
  Attacks: ATTACKS,
  Control: CONTROL,
  'Other actions': OTHER_ACTIONS,
  Maneuvers: MANEUVERS,
  Reactions: REACTIONS,
  Instants: INSTANTS,
  'Part of a move': FREE_ROLLS,
};

export const BASIC_ABILITIES = [...Object.values(ABILITY_GROUPS).flat(), ...CHECKS, INITIATIVE, SKILL_ROLL];

function ownAbility(sheet: Sheet, own: OwnAbility): Ability {
  const { name, note, cost, traits, skill, stress } = own;
  // One whose skill has since been removed can still be rolled, with any.
  const skills = skill !== null && skillNames(sheet).includes(skill) ? [skill] : 'any';
  return {
    own,
    name,
    traits,
    stress,
    cost: cost ?? 'free',
    text: note,
    ...(traits.includes('Move') && { moves: () => LIMITS.spaces.max }),
    ...(skill !== null && { roll: { skills, against: 'the opposition' } }),
  };
}

export function abilityOf(sheet: Sheet, which: string | number): Ability {
  if (typeof which === 'number') return ownAbility(sheet, entryWithId(sheet.abilities, which));
  if (which === JUMP_BY_RESULT.name && sheet.table.jumpByResult) return JUMP_BY_RESULT;
  return BASIC_ABILITIES.find(({ name }) => name === which) ?? refuse('There is no such ability.');
}

/** The names that Ready can take. */
export function readiable(sheet: Sheet): string[] {
  const all = [...BASIC_ABILITIES, ...sheet.abilities.map((own) => ownAbility(sheet, own))];
  const slotted = all.filter(
    ({ name, cost }) => name !== 'Ready' && (cost === 'action' || cost === 'maneuver'),
  );
  return [...new Set(slotted.map(({ name, family }) => family ?? name))];
}
