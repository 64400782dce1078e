import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { entryWithId, isRewording, playEntry, type Entry, type EntryOptions } from '../../core/sheet/entries';
import { markWritten } from '../../year-zero/injuries';
import { changeKind, editWeapon } from '../../year-zero/weapons';
import { BLANK_ENTRIES, blankWeapon, WEAPON_KIND_RULES, type Sheet, type Weapon } from '../sheet';
import { SKILLS, type Condition, type Location, type Skill } from '../tables';
import { setCondition } from './state';

/** A magazine that was full stays full when its size is corrected, and none holds more than its size. */
function keepSense(weapon: Weapon, before: Omit<Weapon, keyof Entry>, edit: object): void {
  if (weapon.kind !== before.kind) changeKind(weapon, BLANK_ENTRIES.weapons, WEAPON_KIND_RULES, before.kind);
  if ('loaded' in edit) {
    if (weapon.loaded > weapon.magazine) refuse(`Its magazine holds ${weapon.magazine}.`);
  } else if (weapon.loaded > weapon.magazine || ('magazine' in edit && before.loaded === before.magazine)) {
    weapon.loaded = weapon.magazine;
  }
}

/** Where armor is taken to be worn until the player says. */
export function usualCover(name: string): Location[] {
  return /helm|hard ?hat|head/i.test(name) ? ['head'] : ['torso'];
}

export const handMoves = {
  entry(turn, command: EntryOptions<keyof typeof BLANK_ENTRIES>) {
    const { sheet } = turn;
    if (command.list === 'weapons') {
      editWeapon(turn, sheet.weapons, blankWeapon, keepSense, command);
      turn.wording ||= isRewording(command, 'blast');
      return;
    }
    const { id } = playEntry(turn, sheet[command.list], BLANK_ENTRIES[command.list], command);
    const { list, edit } = command;
    turn.wording ||= isRewording(command, 'fuelType');
    if (list === 'injuries') markWritten(turn, sheet.injuries, command);
    if (list === 'gear' && edit && 'armor' in edit) {
      const item = entryWithId(sheet.gear, id);
      if (item.armor > 0 && item.covers.length === 0) item.covers = usualCover(item.name);
    }
    if (list === 'vehicles' && edit) {
      const vehicle = entryWithId(sheet.vehicles, id);
      if ('fuel' in edit) vehicle.tank = Math.max(vehicle.tank, vehicle.fuel);
      else vehicle.fuel = Math.min(vehicle.fuel, vehicle.tank);
    }
  },
  flag(turn, { flag, on }: { flag: 'backpackOn' | 'dead'; on: boolean }) {
    turn.title = 'Set by hand';
    turn.sheet[flag] = on;
  },
  condition(turn, { condition, on }: { condition: Condition; on: boolean }) {
    turn.title = 'Set by hand';
    setCondition(turn.sheet, condition, on);
  },
  mark(turn, command: { skill: Skill; on: boolean }) {
    const { sheet } = turn;
    turn.title = 'Set by hand';
    sheet.marks = SKILLS.filter((skill) =>
      skill === command.skill ? command.on : sheet.marks.includes(skill),
    );
  },
  travel(
    turn,
    { to }: { to: Partial<Pick<Sheet['travel'], 'terrain' | 'season' | 'weather' | 'keepsRations'>> },
  ) {
    turn.title = 'Set by hand';
    Object.assign(turn.sheet.travel, to);
  },
} satisfies Moves<Sheet>;
