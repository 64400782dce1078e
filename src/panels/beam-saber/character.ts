import { readCounter } from '../../rules/beam-saber/counters';
import { beamSaber } from '../../rules/beam-saber/game';
import type { Command } from '../../rules/beam-saber/game';
import type { Sheet } from '../../rules/beam-saber/sheet';
import type { Side } from '../../rules/beam-saber/tables/actions';
import type { SheetState } from '../../store/open/sheet-store';
import type { Option } from '../../ui/Segmented';
import { useGameState } from '../common/session';
import { sheetCounter } from '../common/sheet-counter';

export function usePilot(): SheetState<Sheet, Command> {
  return useGameState(beamSaber);
}

export const SheetCounter = sheetCounter(beamSaber, readCounter);

export function byId(entries: readonly { id: number; name: string }[]): Option<number>[] {
  return entries.map(({ id, name }) => ({ value: id, label: name }));
}

export const SIDE_OPTIONS: Option<Side>[] = [
  { value: 'pilot', label: 'Pilot' },
  { value: 'vehicle', label: 'Vehicle' },
];
