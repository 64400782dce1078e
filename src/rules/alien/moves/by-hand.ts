import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { playEntry, type Entry, type EntryOptions } from '../../core/sheet/entries';
import { markWritten } from '../../year-zero/injuries';
import { changeKind, editWeapon } from '../../year-zero/weapons';
import {
  BLANK_ENTRIES,
  blankWeapon,
  loadOf,
  WEAPON_KIND_RULES,
  type Sheet,
  type Turn,
  type Weapon,
} from '../sheet';
import { type Panic, type Response } from '../tables';
import { die } from './harm/harm';

/** A figure that the player has just set wins, and those that it would contradict give way. */
function keepSense(weapon: Weapon, before: Omit<Weapon, keyof Entry>, edit: object): void {
  if (weapon.kind !== before.kind) changeKind(weapon, BLANK_ENTRIES.weapons, WEAPON_KIND_RULES, before.kind);
  if ('minRange' in edit && !('maxRange' in edit))
    weapon.maxRange = Math.max(weapon.maxRange, weapon.minRange);
  if (!('minRange' in edit)) weapon.minRange = Math.min(weapon.minRange, weapon.maxRange);
  if (weapon.minRange > weapon.maxRange) refuse('Its shortest range is beyond its longest.');
  if ('ammo' in edit) weapon.fullAmmo = Math.max(weapon.fullAmmo, weapon.ammo);
  else if (weapon.ammo > weapon.fullAmmo || before.ammo === before.fullAmmo) weapon.ammo = weapon.fullAmmo;
  if (weapon.feed === 'single shot') weapon.ammo = Math.min(1, weapon.ammo);
}

function editEntry(turn: Turn, command: EntryOptions<keyof typeof BLANK_ENTRIES>): void {
  const { sheet } = turn;
  const before = loadOf(sheet).carried;
  if (command.list === 'weapons') editWeapon(turn, sheet.weapons, blankWeapon, keepSense, command);
  else playEntry(turn, sheet[command.list], BLANK_ENTRIES[command.list], command);
  if (command.list === 'injuries') markWritten(turn, sheet.injuries, command);
  const { carried, most } = loadOf(sheet);
  if (carried > most && carried > before) turn.forbid('Nobody carries more than four times their Strength.');
}

export const handMoves = {
  entry: editEntry,
  alias(turn, { result, name }: { result: Response | Panic; name: string }) {
    turn.title = 'Set by hand';
    turn.wording = true;
    turn.sheet.aliases[result] = name.trim();
    turn.otherwise = { label: result, to: `called ${name.trim() || result}` };
  },
  flag(turn, { flag, on }: { flag: 'android' | 'passing' | 'fatigued' | 'dead'; on: boolean }) {
    turn.title = 'Set by hand';
    if (flag === 'dead' && on) return die(turn, 'So the table rules.');
    if (flag === 'passing' && !turn.sheet.android) refuse('Only an android passes as human.');
    turn.sheet[flag] = on;
    if (!turn.sheet.android) delete turn.sheet.passing;
  },
} satisfies Moves<Sheet>;
