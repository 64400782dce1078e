import { isCommon, playCommon, type CommonCommand } from '../core/common-moves';
import type { Dice } from '../core/dice';
import type { Command as CoreCommand, Outcome } from '../core/game';
import { playTurn, unknownCommand } from '../core/turn';
import { playActions, type ActionCommand } from './actions';
import {
  attack,
  repair,
  tendWeapon,
  type AttackCommand,
  type RepairCommand,
  type WeaponCommand,
} from './attack';
import { playByHand, tidy, type HandCommand } from './by-hand';
import { finishCreation, type CreationCommand } from './creation';
import { takeRation, type RationCommand } from './day';
import { playExperience, type ExperienceCommand } from './experience';
import { playHarm, type HarmCommand } from './harm';
import { readings } from './readings';
import { sheetSchema, type Sheet } from './sheet';
import { doTask, type TaskCommand } from './shift-tasks';
import { ratingsFor, skillRoll, type RollOptions } from './skill-roll';
import { requireAbleToAct } from './state';
import type { Attribute, Skill } from './tables';
import type { Turn } from './turn';

export interface SkillCommand extends RollOptions {
  type: 'skill';
  rating: Attribute | Skill;
}

export type Command = CoreCommand &
  (
    | SkillCommand
    | ActionCommand
    | AttackCommand
    | CommonCommand<keyof Sheet['profile']>
    | CreationCommand
    | ExperienceCommand
    | HandCommand
    | HarmCommand
    | RationCommand
    | RepairCommand
    | TaskCommand
    | WeaponCommand
  );

function plainRoll(turn: Turn, command: SkillCommand): void {
  turn.title = command.rating;
  requireAbleToAct(turn);
  skillRoll(turn, { ratings: ratingsFor(command.rating) }, command);
}

// prettier-ignore
function handToChapter(turn: Turn): void {
  const { command } = turn;
  if (isCommon(command)) return playCommon(turn, command);
  switch (command.type) {
    case 'skill': return plainRoll(turn, command);
    case 'attack': return attack(turn, command);
    case 'repair': return repair(turn, command);
    case 'takeRation': return takeRation(turn, command);
    case 'task': return doTask(turn, command);
    case 'finishCreation': return finishCreation(turn, command);
    case 'reload': case 'clearJam':
      return tendWeapon(turn, command);
    case 'act': case 'combat': case 'nextRound': case 'stretch':
      return playActions(turn, command);
    case 'hit': case 'coolness': case 'owedRoll': case 'treatSelf': case 'treated': case 'cold': case 'radiation':
      return playHarm(turn, command);
    case 'endSession': case 'raiseSkill': case 'learnSpecialty':
      return playExperience(turn, command);
    case 'adjust': case 'entry': case 'flag': case 'condition': case 'mark': case 'travel': case 'waive':
      return playByHand(turn, command);
    default:
      return unknownCommand(command);
  }
}

function move(turn: Turn): void {
  handToChapter(turn);
  tidy(turn.sheet);
}

export function play(sheet: Sheet, command: Command, dice: Dice): Outcome<Sheet, Command> {
  return playTurn({ schema: sheetSchema, readings, move }, sheet, command, dice);
}
