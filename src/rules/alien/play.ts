import { isCommon, playCommon, type CommonCommand } from '../core/common-moves';
import type { Dice } from '../core/dice';
import type { Command as CoreCommand, Outcome } from '../core/game';
import { playTurn, unknownCommand } from '../core/turn';
import { attack, type AttackCommand } from './attack';
import { forgetStaleDebts, playByHand, type HandCommand } from './by-hand';
import { playCreation, type CreationCommand } from './creation';
import { playExperience, type ExperienceCommand } from './experience';
import { playHarm, type HarmCommand } from './harm';
import { readings } from './readings';
import { sheetSchema, type Sheet } from './sheet';
import { requireAbleToAct, skillRoll, type RollOptions } from './skill-roll';
import { playStress, type StressCommand } from './stress';
import { playSupplies, type SupplyCommand } from './supplies';
import type { Rating } from './tables';
import { passTime, type TimeCommand } from './time';
import type { Turn } from './turn';

export interface SkillCommand extends RollOptions {
  type: 'skill';
  rating: Rating;
}

export type Command = CoreCommand &
  (
    | SkillCommand
    | AttackCommand
    | CommonCommand<keyof Sheet['profile']>
    | CreationCommand
    | ExperienceCommand
    | HandCommand
    | HarmCommand
    | StressCommand
    | SupplyCommand
    | TimeCommand
  );

function plainRoll(turn: Turn, command: SkillCommand): void {
  turn.title = command.rating;
  requireAbleToAct(turn);
  if (skillRoll(turn, { rating: command.rating }, command) > 1)
    turn.note('Each success past the first buys something extra.');
}

// prettier-ignore
function handToChapter(turn: Turn): void {
  const { command } = turn;
  if (isCommon(command)) return playCommon(turn, command);
  switch (command.type) {
    case 'skill': return plainRoll(turn, command);
    case 'attack': return attack(turn, command);
    case 'time': return passTime(turn, command);
    case 'response': case 'panic': case 'endPanic': case 'setResponse':
      return playStress(turn, command);
    case 'damage': case 'criticalInjury': case 'deathRoll': case 'treatSelf': case 'treated': case 'hardship':
    case 'fall': case 'fire': case 'irradiate':
      return playHarm(turn, command);
    case 'supply': case 'reload':
      return playSupplies(turn, command);
    case 'endSession': case 'traumaRoll': case 'raiseSkill': case 'buyTalent':
      return playExperience(turn, command);
    case 'pickCareer': case 'finishCreation':
      return playCreation(turn, command);
    case 'adjust': case 'entry': case 'alias': case 'flag': case 'waive':
      return playByHand(turn, command);
    default:
      return unknownCommand(command);
  }
}

function move(turn: Turn): void {
  handToChapter(turn);
  forgetStaleDebts(turn.sheet);
}

export function play(sheet: Sheet, command: Command, dice: Dice): Outcome<Sheet, Command> {
  return playTurn({ schema: sheetSchema, readings, move }, sheet, command, dice);
}
