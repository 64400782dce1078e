import { useEffect, useState, type ReactNode } from 'react';
import { sharedTrays } from '../panels/common/later';
import { SessionContext } from '../panels/common/session';
import { preloadSoon } from '../ui/on-demand';
import { GameAccent } from './GameAccent';
import { later, PrintPage } from './later';
import { openSheet, type Opening, type Problem } from './opening';
import { ToRoster } from './roster/Roster';
import { tell } from './roster/roster-message';
import { holdScreenAwake } from './wake-lock';

const PROBLEMS: Record<Problem, string> = {
  missing: 'That character is not on this device, so here are the ones that are.',
  unreachable: 'That character cannot be read while storage is out of reach.',
  binned: 'That character is in the bin. Restore it to open it.',
  damaged: 'That character’s data is damaged, so it was left untouched.',
  'too new': 'That character was saved by a newer Dogtag, and was left untouched. Update to open it.',
  unloaded: 'The game could not be loaded. Open Dogtag once with a connection, and it will work without one.',
};

export function SheetRoute({ id, print }: { id: string; print?: boolean }): ReactNode {
  const [opening, setOpening] = useState<Opening | null>(null);

  useEffect(() => {
    void openSheet(id).then((result) => {
      tell(null);
      setOpening(result);
    });
  }, [id]);

  // Making a backup must not depend on a cache that may get cleared along with the characters.
  useEffect(() => (opening ? preloadSoon(later, sharedTrays) : undefined), [opening]);

  useEffect(() => (print ? undefined : holdScreenAwake()), [print]);

  if (!opening) return null;
  if ('problem' in opening) {
    const { problem } = opening;
    const exportRaw = async (): Promise<void> => (await later.load()).exportRaw(id);
    const unreadable = problem === 'damaged' || problem === 'too new';
    return (
      <ToRoster
        message={PROBLEMS[problem]}
        action={unreadable ? { label: 'Export raw', run: exportRaw } : undefined}
      />
    );
  }
  const { session, listing, module } = opening;
  return (
    <SessionContext value={session}>
      <GameAccent listing={listing}>{print ? <PrintPage module={module} /> : <module.Screen />}</GameAccent>
    </SessionContext>
  );
}
