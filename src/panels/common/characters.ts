import { createContext, use, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Characters } from '../../store/characters';
import type { RosterRow } from '../../store/roster/roster';
import type { Status } from '../../store/status';
import type { Teammate } from '../../store/types';
import type { ReadResult } from '../../store/whole';

export const CharactersContext = createContext<Characters | null>(null);

export function useCharacters(): Characters {
  const characters = use(CharactersContext);
  if (!characters) throw new Error('There is no store.');
  return characters;
}

export function useStatus<Part>(pick: (status: Status) => Part): Part {
  return useStore(useCharacters().status, pick);
}

/** Whether storage cannot be read. A full disk still can. */
export const useIsOutOfReach = (): boolean =>
  useStatus(({ problem }) => problem !== null && problem !== 'full');

/** Reads from the store, and again whenever any tab changes it. Null until the first reading. */
export function useStored<Found>(read: (characters: Characters) => Promise<Found>): Found | null {
  const characters = useCharacters();
  const [found, setFound] = useState<Found | null>(null);
  useEffect(() => {
    let [reading, wanted] = [false, false];
    // One reading at a time, so that a burst of taps in another tab costs two and not twenty.
    async function refresh(): Promise<void> {
      wanted = true;
      if (reading) return;
      for (reading = true; wanted;) {
        wanted = false;
        setFound(await read(characters));
      }
      reading = false;
    }
    void refresh();
    return characters.subscribe(() => void refresh());
  }, [characters, read]);
  return found;
}

const readRoster = ({ roster }: Characters): Promise<ReadResult<RosterRow[]>> => roster.list();
const readTeammates = ({ teammates }: Characters): Promise<ReadResult<Teammate[]>> => teammates.list();

export const useRoster = (): ReadResult<RosterRow[]> | null => useStored(readRoster);
export const useTeammates = (): ReadResult<Teammate[]> | null => useStored(readTeammates);
