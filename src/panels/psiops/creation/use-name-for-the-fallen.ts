import { useEffect } from 'react';
import { psiops } from '../../../rules/psiops/game';
import type { Characters } from '../../../store/characters';
import { isStateOf } from '../../../store/open/sheet-store';
import { useCharacters } from '../../common/characters';
import { useOpenCharacter } from '../../common/open-character';

async function tellTheFallen(
  characters: Characters,
  fallenId: string,
  by: { id: string; name: string },
): Promise<void> {
  const fallen = await characters.open(fallenId);
  const state = 'store' in fallen ? fallen.store.getState() : null;
  if (
    state &&
    isStateOf(psiops, state) &&
    state.sheet.replacedBy?.id === by.id &&
    state.sheet.replacedBy.name !== by.name
  ) {
    state.dispatch({ type: 'replace', by });
    state.dismiss();
  }
  characters.close(fallenId);
}

/** A replacement who is built step by step has no codename when sent, so the dead operative's sheet gets it as creation ends. */
export function useNameForTheFallen(): void {
  const characters = useCharacters();
  const { id, store } = useOpenCharacter();
  useEffect(
    () => () => {
      const state = store.getState();
      if (!isStateOf(psiops, state)) return;
      const { creation, replaces, name } = state.sheet;
      if (!creation && replaces) void tellTheFallen(characters, replaces.id, { id, name });
    },
    [characters, id, store],
  );
}
