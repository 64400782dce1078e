import { isOneOf } from '../core/dice/tables';
import { cutTo } from '../core/sheet/counters';
import { isDeadly } from './moves/harm/harm';
import {
  isBroken,
  isBrokenBy,
  maxHealth,
  playsAsAndroid,
  type OwedItem,
  type Sheet,
  type Turn,
} from './sheet';
import { HAZARDS } from './tables';

function isStillOwed(sheet: Sheet, { what, about }: OwedItem): boolean {
  switch (what) {
    case 'death':
      // An older version stored the death roll for hardship as about nothing.
      if (about === null) return isBroken(sheet);
      if (isOneOf(HAZARDS, about)) return isBrokenBy(sheet, about);
      return sheet.injuries.some((injury) => injury.id === about && isDeadly(injury));
    case 'supply':
      return (
        about === null ||
        sheet.supplies.some(({ id, rating, breathing }) => id === about && breathing && rating > 0)
      );
    case 'panic':
      return !isBroken(sheet) && !playsAsAndroid(sheet);
    case 'acid':
      return sheet.acid !== undefined;
    default:
      return true;
  }
}

/** Seeing someone broken calls for panic. The request says nothing of the cause, and an android sends the same one. */
function alarmTeammates({ sheet, command, requests }: Turn, before: Sheet): void {
  if (isBroken(before) || !isBroken(sheet) || sheet.creating || command.type === 'updateFromFile') return;
  requests.push({ kind: 'broken', byHand: command.type === 'adjust' || command.type === 'flag' });
}

/** Keeps damage within Health, and drops whatever the rest of the sheet no longer calls for. */
export function normalize(turn: Turn, before: Sheet): void {
  const { sheet } = turn;
  sheet.damage = sheet.dead ? maxHealth(sheet) : cutTo(turn, 'Damage', sheet.damage, maxHealth(sheet));
  if (sheet.round === undefined) delete sheet.actedIn;
  if (sheet.dead || !isBroken(sheet) || sheet.brokenBy?.length === 0) delete sheet.brokenBy;
  if (sheet.dead) delete sheet.acid;
  if (sheet.dead || (sheet.stealth === 'ambushing' && isBroken(sheet))) delete sheet.stealth;
  sheet.owed = sheet.owed.filter((item) => !sheet.dead && isStillOwed(sheet, item));
  alarmTeammates(turn, before);
}
