import { isAtTable } from '../../../store/types';
import { onDemand } from '../../../ui/browser/on-demand';
import { useStatus } from '../characters';
import { useSafety, useSheetState } from '../open-character';

const RETRY_MS = 2000;

/** Keeps trying to load a part of the table, which no tap may be waiting to ask for again. */
export async function untilLoaded<Loaded>(load: () => Promise<Loaded>): Promise<Loaded> {
  for (;;) {
    try {
      return await load();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

// None of the table's code loads until a character is at one, or its player asks.
export const Table = onDemand(() => untilLoaded(() => import('./table-chunk'))).components;

// The trays are not needed to sit down, so a first visit does not wait for them.
export const tableTrays = onDemand(() => untilLoaded(() => import('./trays-chunk')));
export const { CodeTray, HandoutAnswer, TableTray, TeammateTray } = tableTrays.components;

/** Whether to draw the table's parts. At a start they wait for storage, as the table itself does, so that their code does not hold it up. */
export function useShowsTable(): boolean {
  const isUnchecked = useSafety(({ kind }) => kind === 'last copy');
  const hasFailed = useStatus(({ problem }) => problem !== null);
  return useAtTable() && (!isUnchecked || hasFailed);
}

export function useAtTable(): boolean {
  return isAtTable(useSheetState().timeline.record);
}
