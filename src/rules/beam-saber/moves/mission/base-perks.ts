import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { entryWithId } from '../../../core/sheet/entries';
import type { Sheet, Turn } from '../../sheet';
import { levelOf } from '../../squad-sheet';
import { undeclare } from '../pilot/gear';

// What the base does for one of the squad's vehicles as a mission starts.

const PERKS = ['Refit Station', 'Scrapyard'] as const;

export interface PerkOptions {
  upgrade: (typeof PERKS)[number];
  /** The item that the Refit Station frees, or the quirk that the Scrapyard refreshes. */
  id: number;
}

export function openPerks({ squad, vehicle }: Sheet): (PerkOptions & { name: string })[] {
  const { stage, drawnOn } = squad.mission;
  if (stage !== 'Planning' && stage !== 'Under way') return [];
  const subjects = {
    'Refit Station': vehicle.gear.filter(({ declared }) => declared),
    Scrapyard: vehicle.quirks.filter(({ exhausted }) => exhausted),
  };
  return PERKS.filter((upgrade) => levelOf(squad, upgrade) && !drawnOn.includes(upgrade)).flatMap((upgrade) =>
    subjects[upgrade].map(({ id, name }) => ({ name, upgrade, id })),
  );
}

export function drawOnPerk(turn: Turn, { upgrade, id }: PerkOptions): void {
  const { squad, vehicle } = turn.sheet;
  turn.title = upgrade;
  if (!openPerks(turn.sheet).some((perk) => perk.upgrade === upgrade && perk.id === id)) {
    refuse(`A ${upgrade} serves one vehicle, once, as a mission starts.`);
  }
  squad.mission.drawnOn.push(upgrade);
  if (upgrade === 'Scrapyard') entryWithId(vehicle.quirks, id).exhausted = false;
  else undeclare(entryWithId(vehicle.gear, id));
}

export const perkMoves = { perk: drawOnPerk } satisfies Moves<Sheet>;
