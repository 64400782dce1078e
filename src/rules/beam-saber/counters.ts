import { rowsFor } from '../core/dice/tables';
import { plainCounter, type Counter, type Counters } from '../core/sheet/counters';
import { mend, mendClock } from './moves/pilot/harm';
import { exhaust, refreshQuirks } from './moves/pilot/stress';
import { repTrack, tickGoal } from './moves/squad/standing';
import { actionCap, DRIVE_CLOCK, freshQuirks, sizeOf, type Sheet, type Turn } from './sheet';
import { SQUAD_LIMITS } from './squad-sheet';
import { ACTIONS, SIZE_NAMES, SIZES, type Side } from './tables/actions';
import { GOAL_CLOCK } from './tables/squad';

const { max: MOST } = SQUAD_LIMITS.stock;

function dial<Key extends string>(
  holder: Record<Key, number>,
  key: Key,
  max: number = MOST,
  min: number = 0,
): Counter<Sheet> {
  return plainCounter(holder, key, { min, max });
}

function mendDial(sheet: Sheet, side: Side): Counter<Sheet> {
  const { size, start } = mendClock(sheet, side);
  return {
    value: sheet[side].mending,
    min: start,
    max: size,
    // Spare ticks carry over. Three full clocks clear the worst wound that can heal, so no more are counted.
    overflows: true,
    set: (turn, _, by) => mend(turn, side, Math.min(by, 3 * size)),
  };
}

function quirkDial(sheet: Sheet): Counter<Sheet> {
  const fresh = freshQuirks(sheet);
  const set = (turn: Turn, value: number): void => {
    refreshQuirks(turn, Math.max(0, value - fresh.length), [sheet.vehicle.lastQuirk ?? 0]);
    for (const { id } of fresh.slice(value)) exhaust(turn, id);
  };
  return { value: fresh.length, min: 0, max: sheet.vehicle.quirks.length, set };
}

export const counters = {
  Stress: (sheet) => dial(sheet, 'stress', sizeOf(sheet, 'Stress boxes')),
  Quirks: quirkDial,
  Drive: (sheet) => dial(sheet, 'drive', 2 * DRIVE_CLOCK),
  'Healing clock': (sheet) => mendDial(sheet, 'pilot'),
  'Mend clock': (sheet) => mendDial(sheet, 'vehicle'),
  'Insight XP': ({ xp }) => dial(xp, 'Insight'),
  'Prowess XP': ({ xp }) => dial(xp, 'Prowess'),
  'Resolve XP': ({ xp }) => dial(xp, 'Resolve'),
  'Expertise XP': ({ xp }) => dial(xp, 'Expertise'),
  'Acuity XP': ({ xp }) => dial(xp, 'Acuity'),
  'Playbook XP': ({ xp }) => dial(xp, 'Playbook'),
  'XP to place': (sheet) => dial(sheet, 'unplacedXp'),
  Breakdown: (sheet) => dial(sheet.vehicle, 'breakdown', sizeOf(sheet, 'Breakdown boxes')),
  Enhance: ({ vehicle }) => dial(vehicle, 'enhance'),
  'Activities taken': ({ tour }) => dial(tour, 'activities'),
  Materiel: ({ squad }) => dial(squad, 'Materiel'),
  Personnel: ({ squad }) => dial(squad, 'Personnel'),
  'Supply points': ({ squad }) => dial(squad, 'unassigned'),
  Tier: ({ squad }) => dial(squad, 'tier', SQUAD_LIMITS.tier.max),
  Rep: ({ squad }) => dial(squad, 'rep', repTrack(squad)),
  Heart: ({ squad }) => dial(squad, 'heart', SQUAD_LIMITS.heart.max),
  'Squad XP': ({ squad }) => dial(squad, 'xp'),
  'Squad XP track': ({ squad }) => dial(squad, 'xpTrack', SQUAD_LIMITS.xpTrack.max, SQUAD_LIMITS.xpTrack.min),
  'Upgrade picks': ({ squad }) => dial(squad, 'picks'),
  'Target’s tier': ({ squad }) => dial(squad.mission, 'targetTier', SQUAD_LIMITS.tier.max),
  'Goal clock': ({ squad }) => ({
    ...dial(squad, 'goalTicks', GOAL_CLOCK),
    set(turn, value) {
      squad.goalTicks = value - 1;
      tickGoal(turn);
    },
  }),
  ...rowsFor(
    ACTIONS,
    (action) => (sheet: Sheet) =>
      dial(sheet.ratings, action, Math.max(sheet.ratings[action], actionCap(sheet))),
  ),
  ...rowsFor(SIZE_NAMES, (size) => (sheet: Sheet): Counter<Sheet> => ({
    value: sizeOf(sheet, size),
    min: SIZES[size].min,
    max: SIZES[size].max,
    set: (_, value) => void (sheet.sizes[size] = value),
  })),
} satisfies Counters<Sheet>;

export type CounterKey = keyof typeof counters;
