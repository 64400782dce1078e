import type { Side } from '../../rules/beam-saber/tables/actions';
import type { Option } from '../../ui/controls/Segmented';

export function byId(entries: readonly { id: number; name: string }[]): Option<number>[] {
  return entries.map(({ id, name }) => ({ value: id, label: name }));
}

export const SIDE_OPTIONS: Option<Side>[] = [
  { value: 'pilot', label: 'Pilot' },
  { value: 'vehicle', label: 'Vehicle' },
];
