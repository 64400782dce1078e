import { useEffect } from 'react';
import { create } from 'zustand';
import { onOtherTabs, tellOtherTabs } from '../storage/other-tabs';
import type { Teammate } from '../storage/records';
import { putTeammate, readTeammates, removeTeammate } from '../storage/teammates';

const useSquad = create<{ teammates: Teammate[] | null }>(() => ({ teammates: null }));

async function refreshSquad(): Promise<void> {
  const teammates = await readTeammates().catch(() => []);
  useSquad.setState({
    teammates: teammates.toSorted((a, b) => a.summary.name.localeCompare(b.summary.name)),
  });
}

/** Null until they have been read. */
export function useTeammates(): Teammate[] | null {
  useEffect(() => {
    void refreshSquad();
    return onOtherTabs(() => void refreshSquad());
  }, []);
  return useSquad((squad) => squad.teammates);
}

/** Gives false if a newer snapshot of them is already here. */
export async function keepTeammate(teammate: Teammate): Promise<boolean> {
  const kept = await putTeammate(teammate);
  tellOtherTabs(teammate.id);
  await refreshSquad();
  return kept;
}

export async function dropTeammate(id: string): Promise<void> {
  await removeTeammate(id);
  tellOtherTabs(id);
  await refreshSquad();
}
