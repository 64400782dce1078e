import { isOneOf } from '../../core/dice/tables';
import type { Sheet } from '../sheet';
import { STATUSES, type OwedItem, type HeldStatus, type Status } from '../tables';
import { burdenOf } from './items';

/** What Stress and Fatigue fill. */
export function stressLimit(sheet: Sheet): number {
  return sheet[sheet.table.vulnerableAt];
}

/** How much Stress there is room for beside the Fatigue. */
export function mostStress(sheet: Sheet): number {
  return Math.max(0, stressLimit(sheet) - sheet.Fatigue);
}

export function isVitalityFull({ Damage, Blight, Vitality }: Sheet): boolean {
  return Vitality > 0 && Damage + Blight >= Vitality;
}

export function isUnconscious(sheet: Sheet): boolean {
  return sheet.down !== null || sheet.statuses.includes('Sleeping');
}

export function has(sheet: Sheet, status: Status): boolean {
  switch (status) {
    case 'Dying':
    case 'Stable':
      return sheet.down === status;
    case 'Vulnerable':
      return stressLimit(sheet) > 0 && sheet.Stress + sheet.Fatigue >= stressLimit(sheet);
    case 'Encumbered':
      return burdenOf(sheet).burden > burdenOf(sheet).limit;
    default:
      return (
        sheet.statuses.includes(status) || (isOneOf(['Prone', 'Blinded'], status) && isUnconscious(sheet))
      );
  }
}

export function statusesOf(sheet: Sheet): Status[] {
  return STATUSES.filter((status) => has(sheet, status));
}

export function setStatus(sheet: Sheet, status: HeldStatus, on: boolean): void {
  sheet.statuses = sheet.statuses.filter((each) => each !== status);
  if (on) sheet.statuses.push(status);
  if (on && status === 'Suffocating') setStatus(sheet, 'Breathless', false);
  if (!on && status === 'Breathless') sheet.breathDie = 4;
  if (!on && status === 'Hidden') sheet.hiddenFrom = '';
}

export function owe(sheet: Sheet, item: OwedItem): void {
  if (!sheet.owed.includes(item)) sheet.owed.push(item);
}

/** The status that keeps Stress from being removed, if there is one. */
export function airless(sheet: Sheet): Status | undefined {
  return sheet.statuses.find((status) => status === 'Breathless' || status === 'Suffocating');
}

/** Speed, with each status that changed it. */
export function speedOf(sheet: Sheet): { speed: number; sources: string[] } {
  let { speed } = sheet;
  const sources = [`base ${speed}`];
  if (has(sheet, 'Encumbered')) {
    speed = Math.floor(speed / 2);
    sources.push('halved by Burden');
  }
  if (has(sheet, 'Prone') && speed > 2) {
    speed = 2;
    sources.push('2 while prone');
  }
  return { speed, sources };
}

export const STATUS_TEXT: Record<Status, string> = {
  Dying:
    'Unconscious, prone and blinded. New Damage becomes Fatigue, and Blight pushes Damage out. As each of your turns ends, roll to stabilize, unless healing has made room in Vitality.',
  Stable:
    'Unconscious, prone and blinded, with harm as for dying but no roll to make. The GM may have you wake after ten minutes or some hours, with 1 Damage less.',
  Vulnerable:
    '−3 Edge on every roll except to stabilize. Nothing Taxing, and no more Stress. New Fatigue pushes Stress out.',
  Encumbered:
    'Half Speed, and −1 Edge on Finesse, Reflex and Feint. Crossing more than 2 Zones in a Downtime day costs 1 Fatigue.',
  Blinded: '−1 Edge on Finesse, Reflex and Defend. To attack, guess the Space and take another −1.',
  Breathless:
    'Stress cannot be removed. As each of your turns ends, a lost coin flip is 1 Stress. Once vulnerable, roll Endurance instead, against a die that starts at d4 and grows; failing forces a breath.',
  Burning:
    'As each of your turns starts, flip a coin: a win puts it out, and a loss is 1 unblockable Damage. Water ends it, as does an action.',
  Confused:
    'As each of your turns starts, roll Focus unopposed. 1: everyone is an enemy. 2: no action. 3: no maneuver. 4 or 5: 1 Stress. 6 or more: nothing.',
  Deafened:
    'You hear nothing, speech included. The GM may spare you effects that need hearing, but Sonic ones still land.',
  Grappled:
    'No moving away until you Escape or are let go, and −1 Edge to attack anyone else. The GM may let you drag your grappler, usually at half Speed.',
  Hidden:
    '+2 Edge on Attack and Defend against those you are hidden from. Targeting one, or being found or noticed, usually ends it for them.',
  Prone:
    '−1 Edge on Attack and Defend, except +1 to Dodge a Ranged Attack. Speed is 2 at most. Stand Up ends it.',
  Sleeping:
    'Unconscious, prone and blinded. You wake on taking Damage, by a friend’s action, or by an Awareness roll at −2 Edge.',
  Slowed: 'Your turns come with no maneuver. Trading your action, or Exert, still gives one.',
  Suffocating: 'Stress cannot be removed. As each of your turns ends, take 1 Damage that nothing prevents.',
};
