import { playClock, type ClockCommand } from '../core/clocks';
import type { Dice } from '../core/dice';
import { freeRoll, type FreeRollCommand } from '../core/free-roll';
import type { Command as CoreCommand, Outcome } from '../core/game';
import { playTurn, unknownCommand } from '../core/turn';
import { plainAction, type ActionCommand } from './action-roll';
import { attack, type AttackCommand } from './attack';
import { playBattle, type BattleCommand } from './battle';
import { playByHand, type HandCommand } from './by-hand';
import { playCreation, type CreationCommand } from './creation';
import { defend, takeDamage, type DamageCommand, type DefendCommand } from './defence';
import { playDossier, type DossierCommand } from './dossier';
import { playInventory, type InventoryCommand } from './inventory';
import { playMission, type MissionCommand } from './mission';
import { waive, type WaiveCommand } from './owed';
import { readings } from './readings';
import { playRecovery, type RecoveryCommand } from './recovery';
import { sheetSchema, type Sheet } from './sheet';
import { determination, spend, type DeterminationCommand, type SpendCommand } from './spending';
import { playStress, type StressCommand } from './stress';
import type { StressTaken } from './stress-offer';
import { playSupplies, type SupplyCommand } from './supplies';
import { playTools, type ToolCommand } from './table-tools';
import { playTalents, type TalentCommand } from './talents';
import type { Turn } from './turn';
import { playWounds, type WoundCommand } from './wounds';

export type Command = CoreCommand &
  StressTaken &
  (
    | ActionCommand
    | AttackCommand
    | BattleCommand
    | ClockCommand
    | CreationCommand
    | DamageCommand
    | DefendCommand
    | DeterminationCommand
    | DossierCommand
    | FreeRollCommand
    | HandCommand
    | InventoryCommand
    | MissionCommand
    | RecoveryCommand
    | SpendCommand
    | StressCommand
    | SupplyCommand
    | TalentCommand
    | ToolCommand
    | WaiveCommand
    | WoundCommand
  );

/** Hands each command to its chapter. */
// prettier-ignore
function move(turn: Turn): void {
  const { command } = turn;
  switch (command.type) {
    case 'action': return plainAction(turn, command);
    case 'attack': return attack(turn, command);
    case 'defend': return defend(turn, command);
    case 'damage': return takeDamage(turn, command);
    case 'spend': return spend(turn, command);
    case 'determination': return determination(turn, command);
    case 'waive': return waive(turn, command);
    case 'freeRoll': return freeRoll(turn, command);
    case 'initiative': case 'retreat': case 'disengage': case 'startBattle': case 'nextRound': case 'endBattle':
      return playBattle(turn, command);
    case 'woundRoll': case 'stayConscious': case 'insertion': case 'setState':
      return playWounds(turn, command);
    case 'stressCheck': case 'gainStress': case 'overcome': case 'addEffect': case 'removeEffect':
      return playStress(turn, command);
    case 'manifest': case 'mindShield': case 'endPower': case 'newSession':
      return playTalents(turn, command);
    case 'addItem': case 'addOwnItem': case 'moveItem': case 'swapItems': case 'editItem': case 'adjustItem':
    case 'setGrenade': case 'discardItem':
      return playInventory(turn, command);
    case 'declareItem': case 'supplyAmmo': case 'findAmmo':
      return playSupplies(turn, command);
    case 'rendezvous': case 'setDeprived': case 'deprivedDay':
      return playRecovery(turn, command);
    case 'startMission': case 'endMission': case 'editMission': case 'answerStandIn': case 'setRendezvousUsed':
      return playMission(turn, command);
    case 'rollAttributes': case 'pickAttribute': case 'swapAttributes': case 'rollEquipment': case 'finishCreation':
      return playCreation(turn, command);
    case 'rename': case 'learnTalent': case 'improveTalent': case 'editTalent': case 'forgetTalent': case 'learnSkill':
    case 'setSkillField': case 'forgetSkill': case 'setDrive': case 'editDrive': case 'learnLanguage': case 'forgetLanguage':
      return playDossier(turn, command);
    case 'adjust': case 'labelArmorAdjustment': case 'setBankedAdvantage': case 'setHouseRules':
      return playByHand(turn, command);
    case 'reaction': case 'morale': case 'blastTargets':
      return playTools(turn, command);
    case 'addClock': case 'tickClock': case 'renameClock': case 'removeClock':
      return playClock(turn, command);
    default:
      return unknownCommand(command);
  }
}

export function play(sheet: Sheet, command: Command, dice: Dice): Outcome<Sheet, Command> {
  return playTurn({ schema: sheetSchema, readings, move }, sheet, command, dice);
}
