import { useEffect, type ReactNode } from 'react';
import { useCharacters } from '../panels/common/characters';
import { sharedTrays } from '../panels/common/later';
import { OpenCharacterContext } from '../panels/common/open-character';
import { Unread } from '../panels/common/Unread';
import { preferences } from '../store/preferences';
import { preloadSoon } from '../ui/browser/on-demand';
import { dropIfLeftBlank, seatOnceBegun } from './blank-sheet';
import { Page } from './Page';
import { showMessage } from './page-message';
import { askToPersist } from './pwa/install';
import { holdScreenAwake } from './pwa/wake-lock';
import { ToRoster } from './roster/Roster';
import { later, Later } from './startup/later';
import { useOpening, type Opening, type Problem } from './startup/opening';
import { useStaying } from './table/staying/staying';
import { exportRaw } from './transfer/export-raw';
import { useLook } from './use-look';

const PROBLEMS: Record<Exclude<Problem, 'stalled'>, string> = {
  missing: 'That character is not on this device, so here are the ones that are.',
  unreachable: 'That character cannot be read while storage is out of reach.',
  binned: 'That character is in the bin. Restore it to open it.',
  damaged: 'That character’s data is damaged, so it was left untouched.',
  'too new':
    'That character was saved by a newer Dogtag, and was left untouched. Reload to update, then open it.',
  unloaded: 'The game could not be loaded. Open Dogtag once with a connection, and it will work without one.',
};

let persistence: Promise<boolean> | undefined;

/** Remembers the sheet for the next start, or forgets one that will not open. */
function noteOpening(id: string, opening: Opening): void {
  if ('problem' in opening) {
    const isPassing = opening.problem === 'unreachable' || opening.problem === 'stalled';
    if (!isPassing && preferences.get('last sheet') === id) preferences.remove('last sheet');
    return;
  }
  showMessage(null);
  preferences.put('last sheet', id);
  preferences.put('last game', opening.listing.id);
  // Asked only once there is something to keep, since some browsers put the question to the player.
  persistence ??= askToPersist();
}

export function SheetRoute({ id, print }: { id: string; print?: boolean }): ReactNode {
  const characters = useCharacters();
  const opening = useOpening(id);

  useEffect(() => {
    if (!opening) return undefined;
    noteOpening(id, opening);
    // Before they are needed, since the cache may be cleared along with the characters.
    return preloadSoon(later, sharedTrays);
  }, [id, opening]);

  useEffect(
    () => () => {
      if (opening && 'character' in opening) dropIfLeftBlank(characters, opening.character);
    },
    [characters, opening],
  );

  const staying = useStaying();
  const played = !print && opening && 'character' in opening ? opening.character : undefined;
  useEffect(() => played && staying.follow(played), [staying, played]);
  useEffect(() => played && seatOnceBegun(characters, played), [characters, played]);

  useEffect(() => (print ? undefined : holdScreenAwake()), [print]);

  // Paper has no look.
  const worn = !print && opening && 'listing' in opening ? opening : undefined;
  useLook(worn?.module.lookOf?.(worn.character.store.getState().sheet) ?? worn?.listing.id);

  if (!opening) return <Unread what="your character" />;
  if ('problem' in opening) {
    const { problem } = opening;
    if (problem === 'stalled')
      return (
        <Page title="Dogtag" back>
          <Unread what="your character" />
        </Page>
      );
    const unreadable = problem === 'damaged' || problem === 'too new';
    return (
      <ToRoster
        message={PROBLEMS[problem]}
        action={unreadable ? { label: 'Export raw', run: () => exportRaw(characters, id) } : undefined}
      />
    );
  }
  const { character, module } = opening;
  return (
    <OpenCharacterContext value={character}>
      {print ? <Later.PrintPage module={module} /> : <module.Screen />}
    </OpenCharacterContext>
  );
}
