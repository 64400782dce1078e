import { onDemand } from '../../../ui/browser/on-demand';
import { useSheetState } from '../open-character';

// None of the table's code loads until a character is at one, or its player asks.
export const Table = onDemand(() => import('./table-chunk')).components;

export function useAtTable(): boolean {
  const { id, table } = useSheetState().timeline.record;
  return table?.activeFor === id;
}
