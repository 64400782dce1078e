import { isCommon, playCommon, type CommonCommand } from '../core/common-moves';
import type { Dice } from '../core/dice';
import type { Command as CoreCommand, Outcome } from '../core/game';
import { playTurn, unknownCommand } from '../core/turn';
import type { UseCommand } from './abilities/ability';
import { playByHand, type HandCommand } from './by-hand';
import { finishCreation, type CreationCommand } from './creation';
import { playFight, type FightCommand } from './fight';
import { followTheNumbers, isAtDeath, playHarm, type HarmCommand } from './harm';
import { readings } from './readings';
import { sheetSchema, type Sheet } from './sheet';
import type { Turn } from './turn';
import { playUse } from './use';

export type Command = CoreCommand & {
  /** Damage that finds no room in Vitality is taken as Fatigue. */
  spill?: boolean;
} & (
    | CommonCommand<keyof Sheet['profile']>
    | CreationCommand
    | FightCommand
    | HandCommand
    | HarmCommand
    | UseCommand
  );

// prettier-ignore
function handToChapter(turn: Turn): void {
  const { command } = turn;
  if (isCommon(command)) return playCommon(turn, command);
  switch (command.type) {
    case 'use': return playUse(turn, command);
    case 'finishCreation': return finishCreation(turn, command);
    case 'harm': case 'day': case 'wake': case 'setDead':
      return playHarm(turn, command);
    case 'startFight': case 'endFight': case 'startTurn': case 'endTurn': case 'newRound': case 'setSlot': case 'waive':
      return playFight(turn, command);
    case 'adjust': case 'entry': case 'buy': case 'set': case 'setTable':
    case 'setStatus': case 'setDown': case 'setEffect':
      return playByHand(turn, command);
    default: return unknownCommand(command);
  }
}

function move(turn: Turn): void {
  const wasAtDeath = isAtDeath(turn.sheet);
  handToChapter(turn);
  followTheNumbers(turn.sheet, wasAtDeath);
}

export function play(sheet: Sheet, command: Command, dice: Dice): Outcome<Sheet, Command> {
  return playTurn({ schema: sheetSchema, readings, move }, sheet, command, dice);
}
