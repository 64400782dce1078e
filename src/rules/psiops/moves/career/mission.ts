import { noteCompany, type Closing } from '../../../core/career/career';
import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import {
  maxHp,
  STARTING_MOMENTUM,
  type Mission,
  type OperativeLink,
  type Sheet,
  type Turn,
} from '../../sheet';
import { nothingOwed, requireAlive, requireNothingOwed } from '../condition/owed';
import { regroup, unlockTalents } from '../condition/recovery';
import { handBackGear, issueKit, restockAtBase } from '../gear/supplies';
import { endBattle } from '../rolls/battle';
import { advance, requireRoomToAdvance, type Advance } from './advances';
import { rollStandIn, setDrive } from './dossier';
import { filed, newMission } from './service-record';

export interface EndMissionOptions extends Closing {
  today: string;
  advance?: Advance;
  /** After an advance only. Without a name, the new drive is rolled. */
  newDrive?: { name?: string };
  untreated?: boolean;
}

function startMission(turn: Turn, name: string, today: string): void {
  const { sheet } = turn;
  requireAlive(sheet);
  if (sheet.mission) refuse(`End ${sheet.mission.name} first.`);
  sheet.mission = newMission(sheet, name, today);
  turn.title = `${sheet.mission.name} begins`;
  // Play goes on between missions, and what it used or earned does not come along.
  sheet.momentum = STARTING_MOMENTUM;
  unlockTalents(sheet);
  restockAtBase(sheet);
  rollStandIn(turn);
}

function returnToBase(turn: Turn, treated: boolean): void {
  const { sheet } = turn;
  endBattle(sheet);
  regroup(sheet);
  unlockTalents(sheet);
  if (treated) sheet.injuries = 0;
  sheet.hp = maxHp(sheet);
  sheet.state = 'active';
  sheet.stress = sheet.fatigue = sheet.swarm = 0;
  sheet.deprived = sheet.bankedAdvantage = sheet.psychicallyHealed = false;
  sheet.powers = [];
  sheet.owed = { ...nothingOwed(), duplicateTalent: sheet.owed.duplicateTalent };

  handBackGear(sheet);
  for (const name of issueKit(sheet))
    turn.note(`${name} is reissued, but has no slot: it is among your dropped items.`);
  restockAtBase(sheet);
}

function endMission(turn: Turn, command: EndMissionOptions): void {
  const { sheet } = turn;
  const mission = filed(sheet, sheet.mission ?? refuse('No mission is on.'), sheet.diedOn ?? command.today);
  const choice = command.advance;
  turn.title = `${mission.name} ends`;
  noteCompany(turn, command);
  if (mission.died && !choice && !command.newDrive) {
    sheet.mission = null;
    sheet.record.push(mission);
    return endBattle(sheet);
  }
  requireAlive(sheet);
  if (sheet.owed.wound) requireNothingOwed(sheet);
  requireRoomToAdvance(turn, choice);
  if (command.newDrive && !choice) turn.forbid('A new drive comes only with an advance.');
  if (command.newDrive && command.newDrive.name === sheet.drive?.name) refuse('That is your drive already.');

  sheet.mission = null;
  sheet.record.push({ ...mission, advance: choice ? advance(turn, choice) : null });
  if (command.newDrive) setDrive(turn, command.newDrive.name);
  returnToBase(turn, !command.untreated);
}

export const missionMoves = {
  startMission(turn, { name, today }: { name: string; today: string }) {
    startMission(turn, name, today);
  },
  endMission,
  /** Notes who has taken a dead operative's place. */
  replace(turn, { by }: { by: OperativeLink }) {
    const { sheet } = turn;
    turn.title = 'A replacement is sent';
    if (sheet.state !== 'dead') refuse('This operative is alive.');
    if (sheet.replacedBy && sheet.replacedBy.id !== by.id)
      turn.forbid('A replacement has already been sent.');
    sheet.replacedBy = { ...by };
    turn.otherwise = { label: 'Replaced by', to: by.name || 'a new operative' };
  },
  editMission(turn, { number, edit }: { number: number; edit: Partial<Pick<Mission, 'name' | 'notes'>> }) {
    turn.title = 'Rename the mission';
    turn.wording = true;
    const mission = [turn.sheet.mission, ...turn.sheet.record].find((each) => each?.number === number);
    if (!mission) refuse('That mission is not on the record.');
    Object.assign(mission, edit);
    mission.name = mission.name.trim() || refuse('A mission needs a name.');
    turn.otherwise = { label: mission.name, to: 'edited' };
    if (edit.notes !== undefined) turn.title = `Notes on ${mission.name}`;
  },
  answerStandIn(turn, { answer }: { answer: string }) {
    (turn.sheet.mission?.standIn ?? refuse('No drive is standing in for Flux.')).answer = answer;
    turn.title = 'Flux’s answer';
    turn.wording = true;
    turn.otherwise = { label: 'Answer', to: answer || 'none' };
  },
  setRendezvousUsed(turn, { used }: { used: boolean }) {
    turn.title = 'Set by hand';
    (turn.sheet.mission ?? refuse('No mission is on.')).rendezvousUsed = used;
  },
} satisfies Moves<Sheet>;
