import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/Button';
import { useCharacters } from '../characters';

export const RELOAD_WARNING = 'A reload would lose your latest changes, so back up first.';

/** Reloads, unless that would lose something. The notice around it then shows the warning, and a second tap goes ahead. */
export function ReloadButton({ warned, onWarned }: { warned: boolean; onWarned: () => void }): ReactNode {
  const characters = useCharacters();
  async function reload(): Promise<void> {
    if (warned || (await characters.survivesReload())) location.reload();
    else onWarned();
  }
  return (
    <Button look="chip" onClick={reload}>
      {warned ? 'Reload anyway' : 'Reload'}
    </Button>
  );
}
