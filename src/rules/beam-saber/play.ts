import { isCommon, playCommon, type CommonCommand } from '../core/common-moves';
import type { Dice } from '../core/dice';
import type { Command as CoreCommand, Outcome } from '../core/game';
import { playTurn, unknownCommand } from '../core/turn';
import { actionRoll, type ActionCommand } from './action-roll';
import { doActivity } from './activities';
import { playAdvancement, type AdvancementCommand } from './advancement';
import { drawOnPerk, type PerkCommand } from './base-perks';
import { playByHand, type HandCommand } from './by-hand';
import { playCohort, type CohortCommand } from './cohorts';
import { playCreation, type CreationCommand } from './creation';
import { playDowntime, type ActivityCommand, type DowntimeCommand } from './downtime';
import { engage, type EngagementCommand } from './engagement';
import { playEntanglement, type EntanglementCommand } from './entanglement';
import {
  flashback,
  fortuneRoll,
  type FlashbackCommand,
  type FortuneCommand,
  type GatherCommand,
} from './fortune';
import { playGear, type GearCommand } from './gear';
import { takeWound, type WoundCommand } from './harm';
import { playLimit, type LimitCommand } from './limits';
import { readings } from './readings';
import { resist, type Answer, type ResistCommand } from './resistance';
import { reward, type RewardCommand } from './reward';
import { sheetSchema, type ProfileField, type Sheet } from './sheet';
import { followSquad, playStage, type StageCommand } from './stages';
import { develop, type DevelopCommand } from './standing';
import { playSupply, type SupplyCommand } from './supply';
import { playTeamwork, type TeamworkCommand } from './teamwork';
import { tidy } from './tidy';
import { settleTrust, type TrustCommand } from './trust';
import type { Turn } from './turn';
import { playUpgrade, type UpgradeCommand } from './upgrades';

// prettier-ignore
export type Command = CoreCommand & { answers?: Answer[] } & (
  | ActionCommand | ActivityCommand | AdvancementCommand | CommonCommand<ProfileField> | CohortCommand | CreationCommand
  | DevelopCommand | DowntimeCommand | EngagementCommand | EntanglementCommand | FlashbackCommand | FortuneCommand | GatherCommand | GearCommand | HandCommand | LimitCommand | PerkCommand | ResistCommand | RewardCommand
  | StageCommand | SupplyCommand | TeamworkCommand | TrustCommand | UpgradeCommand | WoundCommand
);

// prettier-ignore
function handToChapter(turn: Turn): void {
  const { command } = turn;
  if (isCommon(command)) return playCommon(turn, command);
  switch (command.type) {
    case 'action': return actionRoll(turn, command);
    case 'resist': return resist(turn, command);
    case 'wound': return takeWound(turn, command);
    case 'flashback': return flashback(turn, command);
    case 'engagement': return engage(turn, command);
    case 'perk': return drawOnPerk(turn, command);
    case 'reward': return reward(turn, command);
    case 'trust': return settleTrust(turn, command);
    case 'activity': return doActivity(turn, command);
    case 'develop': return develop(turn, command);
    case 'fortune': case 'gather':
      return fortuneRoll(turn, command);
    case 'limit': case 'scar': case 'exhaust':
      return playLimit(turn, command);
    case 'assist': case 'lead': case 'truth': case 'ability': case 'drive':
      return playTeamwork(turn, command);
    case 'declare': case 'undeclare': case 'newVehicle':
      return playGear(turn, command);
    case 'assign': case 'exchange':
      return playSupply(turn, command);
    case 'upgrade': case 'loseUpgrade':
      return playUpgrade(turn, command);
    case 'recruit': case 'cohortRoll': case 'expertise':
      return playCohort(turn, command);
    case 'nextStage': case 'endDowntime':
      return playStage(turn, command);
    case 'entangle': case 'choose': case 'waive':
      return playEntanglement(turn, command);
    case 'income': case 'overindulge':
      return playDowntime(turn, command);
    case 'advance': case 'placeXp': case 'endSession':
      return playAdvancement(turn, command);
    case 'pickPlaybook': case 'finishCreation':
      return playCreation(turn, command);
    case 'adjust': case 'adjustTrust': case 'entry': case 'setPilot': case 'setLoad':
    case 'setSquad': case 'setMission': case 'takeSquad':
      return playByHand(turn, command);
    default:
      return unknownCommand(command);
  }
}

function move(turn: Turn): void {
  const { number, stage } = turn.sheet.squad.mission;
  handToChapter(turn);
  followSquad(turn, { number, stage });
  tidy(turn.sheet);
}

export function play(sheet: Sheet, command: Command, dice: Dice): Outcome<Sheet, Command> {
  return playTurn({ schema: sheetSchema, readings, move }, sheet, command, dice);
}
