import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import type { Modifier } from '../../../core/sheet/entries';
import { sizeOf, type Sheet, type Turn } from '../../sheet';
import { factionOf, levelOf } from '../../squad-sheet';
import type { Action, XpTrack } from '../../tables/actions';
import { STAGES, supplyFor, type Activity } from '../../tables/missions';
import { markWound } from '../pilot/harm';
import { settle } from '../pilot/owed';
import { extraDice, extraLevels, type RollOptions } from '../rolls/modifiers';
import { CRITICAL, raised, rollPool, TICK_LADDER, type Fall } from '../rolls/pool';
import { changeTrust, inVendetta, tierOf } from '../squad/standing';
import { canPay, gain, pay } from '../squad/supply';
import { targetStatus } from './entanglement';
import { requireStage } from './stages';

// What all downtime activities share: their price, their dice, and paying for a better result.

export const HEALERS = ['A doctor', 'Myself', 'Nobody'] as const;
export const INCOMES = { 'Collection Agency': 'Materiel', 'Side Business': 'Personnel' } as const;
export const INDULGENCES = ['Attract Trouble', 'Brag', 'AWOL', 'Impropriety'] as const;

export interface ActivityOptions extends RollOptions {
  activity: Activity;
  /** Outside downtime: what pays for it as a flashback. */
  flashback?: 'Personnel' | 'rep';
  helped?: boolean;
  /** Dice bought beforehand, and result levels bought afterwards. */
  boughtDice?: number;
  boughtLevels?: number;
  action?: Action;
  /** The id of the connection, clock, faction, region or cohort that it is about. */
  subject?: number;
  track?: XpTrack;
  healer?: (typeof HEALERS)[number];
  /** A doctor's dice, or the quality that a design needs. */
  rating?: number;
  name?: string;
  /** The quirks to refresh first. */
  quirks?: number[];
  ownVehicle?: boolean;
  /** A squadmate gives the second of the two activities that rebuilding takes. */
  shared?: boolean;
}

export function activitiesLeft(sheet: Sheet): number {
  return Math.max(
    0,
    sizeOf(sheet, 'Downtime activities') - Number(inVendetta(sheet.squad)) - sheet.tour.activities,
  );
}

/** Takes an activity, or pays for an extra one. */
export function chargeActivity(turn: Turn, { activity, flashback }: ActivityOptions): void {
  const { sheet } = turn;
  const { stage } = sheet.squad.mission;
  if (activity === 'Upkeep' && hasFreeUpkeep(sheet)) {
    sheet.tour.freeUpkeep = false;
    turn.note('This is the Upkeep that comes with the reward, and takes no activity.');
  } else if (stage !== 'Downtime') {
    if (flashback) pay(turn, flashback, 1, 'a flashback');
    else turn.forbid('It is not downtime.');
  } else if (activitiesLeft(sheet) > 0) {
    sheet.tour.activities += 1;
  } else {
    pay(turn, supplyFor(activity), 1, 'an extra activity');
  }
}

/** What its roll goes by, for upgrades and abilities: the activity, and the action if it rolls one. */
export function rollNames({ activity, action, healer }: ActivityOptions): string[] {
  const actions: Partial<Record<Activity, Action | false>> = {
    Fix: 'Engineer',
    Salvage: 'Engineer',
    Recover: healer === 'Myself' && 'Engineer',
    'Long-Term Project': action ?? 'Engineer',
    Manufacture: action ?? 'Engineer',
    Schmooze: action ?? 'Consort',
  };
  return [activity, actions[activity]].flatMap((name) => name || []);
}

/** The Upkeep that comes with the reward is still to be had. */
export function hasFreeUpkeep({ tour, squad }: Sheet): boolean {
  return tour.freeUpkeep && STAGES.indexOf(squad.mission.stage) >= STAGES.indexOf('Reward');
}

export function rollActivity(
  turn: Turn,
  command: ActivityOptions,
  base: readonly Omit<Modifier, 'topic'>[],
): Fall {
  const { activity, helped, boughtDice = 0 } = command;
  if (helped && activity === 'Cut Loose') turn.forbid('Nobody can help you cut loose.');
  pay(turn, supplyFor(activity), boughtDice, 'more dice');
  const dice = [
    ...base.map((modifier) => ({ ...modifier, topic: activity })),
    { source: 'Helped', amount: Number(helped === true), topic: 'Downtime' },
    { source: supplyFor(activity), amount: boughtDice, topic: 'Downtime' },
    ...extraDice(turn.sheet, rollNames(command), command),
  ];
  return rollPool(turn, { label: activity, dice, everyFace: activity === 'Collect' });
}

/** Pays for the levels bought, up to `most`, offers the next, and gives the result. `price` is that of leaving a level. */
export function improve(
  turn: Turn,
  command: ActivityOptions,
  rolled: number,
  most: number,
  price: (level: number) => number = () => 1,
): number {
  const { activity, boughtLevels = 0 } = command;
  const supply = supplyFor(activity);
  const free = extraLevels(turn.sheet, activity);
  if (free !== 0) turn.figure('Result levels', free, 'from abilities');
  let level = Math.max(0, Math.min(Math.max(most, rolled), rolled + free));
  let cost = 0;
  for (let bought = 0; bought < boughtLevels && level < most; bought++) cost += price(level++);
  pay(turn, supply, cost, 'a better result');
  if (level < most && canPay(turn.sheet, supply, price(level)))
    turn.offer(`Improve it · ${price(level)} ${supply}`, { boughtLevels: boughtLevels + 1 });
  return level;
}

/** Rolls an activity's ticks, which are 1, 2, 3 or 5 by the result. */
export function rollTicks(turn: Turn, command: ActivityOptions, base: Omit<Modifier, 'topic'>): number {
  return TICK_LADDER[raised(0, improve(turn, command, rollActivity(turn, command, [base]).band, CRITICAL))];
}

function takeIncome(turn: Turn, upgrade: keyof typeof INCOMES): void {
  const { squad } = turn.sheet;
  turn.title = upgrade;
  requireStage(turn, 'Downtime');
  if (!levelOf(squad, upgrade)) refuse(`The squad has no ${upgrade}.`);
  if (squad.mission.drawnOn.includes(upgrade)) refuse('That has paid out for this downtime.');
  squad.mission.drawnOn.push(upgrade);
  const worst = Math.min(0, ...squad.factions.map(({ status }) => status));
  const { kept } = rollPool(turn, {
    label: upgrade,
    dice: [{ source: 'Tier', amount: tierOf(squad), topic: upgrade }],
  });
  if (worst < 0) turn.note(`Your worst faction status takes ${-worst} off.`);
  gain(turn, INCOMES[upgrade], Math.max(0, kept + worst), upgrade);
}

export const downtimeMoves = {
  income(turn, { upgrade }: { upgrade: keyof typeof INCOMES }) {
    takeIncome(turn, upgrade);
  },
  overindulge(turn, { how }: { how: (typeof INDULGENCES)[number] }) {
    const { sheet } = turn;
    const item = settle(sheet, 'overindulgence');
    turn.title = `Overindulged: ${how}`;
    switch (how) {
      case 'Attract Trouble':
        return void sheet.owed.unshift({ what: 'trouble', status: targetStatus(sheet.squad) });
      case 'Brag':
        return changeTrust(turn, factionOf(sheet.squad, sheet.squad.patron), -2, 'bragging');
      case 'AWOL':
        Object.assign(sheet.pilot, { wounds: [], mending: 0 });
        return turn.note('You vanish for some weeks, and come back healed. Play another pilot until then.');
      case 'Impropriety':
        for (const connection of sheet.connections)
          if (connection.id === item.connection) connection.ticks = 0;
        if (item.ticks === 0) markWound(turn, 'pilot', 1, 'Alone');
    }
  },
} satisfies Moves<Sheet>;
