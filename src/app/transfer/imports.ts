import { navigate } from 'wouter/use-hash-location';
import { receivePath, ROUTES } from '../../panels/common/routes';
import { plural } from '../../rules/core/numbers';
import { decodeText } from '../../storage/backup/decode';
import { payloadIn } from '../../storage/backup/link';
import { readBackup } from '../../storage/backup/read';
import { ImportRefusal, LIMITS } from '../../storage/backup/refusal';
import { faultOf } from '../../storage/faults';
import { applyImport, planImport, type Arrival, type ImportPlan, type Resolution } from '../../store/import';
import { loadGame } from '../games';
import { tell, useRosterMessage } from '../roster/roster-message';

export function importFailure(error: unknown): string {
  if (error instanceof ImportRefusal) return `${error.message} Nothing was changed.`;
  return `${faultOf(error) === 'full' ? 'This device is out of space' : 'That could not be read or stored'}, so nothing was imported.`;
}

/** Every import ends on the roster, with a word on how it went. */
export async function reporting(work: () => Promise<unknown>): Promise<void> {
  tell(null);
  try {
    await work();
  } catch (error) {
    tell(importFailure(error));
    toRoster();
  }
}

function toRoster(): void {
  // A link's data has no business staying in the history.
  if (location.hash !== `#${ROUTES.roster}`)
    navigate(ROUTES.roster, { replace: location.hash.startsWith(`#${receivePath('')}`) });
}

function named(arrivals: readonly Arrival[]): string {
  return arrivals.length === 1
    ? (arrivals[0]?.incoming.record.summary.name ?? '')
    : plural(arrivals.length, 'character');
}

export async function finishImport(
  plan: ImportPlan,
  resolutions: Record<string, Resolution>,
  caveat?: string,
): Promise<void> {
  await applyImport(plan, resolutions);
  const skipped = plan.arrivals.filter(({ standing }) => standing === 'identical');
  const taken = plan.arrivals.filter(({ standing }) => standing !== 'identical');
  const sentences = [
    taken.length > 0 && `Imported ${named(taken)}.`,
    skipped.length > 0 && `Skipped ${named(skipped)}: already here, and identical.`,
    Object.values(resolutions).includes('replace') && 'What was replaced is in the bin.',
    plan.arrivals.length === 0 && 'The squad is up to date.',
    caveat,
  ];
  tell({ text: sentences.filter(Boolean).join(' '), tone: 'good' });
}

/** New characters come straight in. If any differs from a stored one, nothing does until the player has chosen. */
export async function offerImport(plan: ImportPlan, caveat?: string): Promise<void> {
  if (plan.arrivals.some(({ standing }) => standing === 'differs'))
    useRosterMessage.setState({ conflict: { plan, caveat } });
  else await finishImport(plan, {}, caveat);
  toRoster();
}

async function takeText(text: string): Promise<void> {
  // A backup's notes may hold a link, so a link counts only where there is no backup around it.
  const payload = text.includes('formatVersion') ? null : payloadIn(text);
  if (payload) return navigate(receivePath(payload));
  const { backup, caveat } = readBackup(text);
  await offerImport(await planImport(backup, loadGame), caveat);
}

export function importText(text: string): Promise<void> {
  return reporting(() => takeText(text));
}

export function importFile(file: Blob): Promise<void> {
  return reporting(async () => {
    if (file.size > LIMITS.fileBytes)
      throw new ImportRefusal(
        `This file is over ${LIMITS.fileBytes / 1e6} MB, which is more than Dogtag imports.`,
      );
    await takeText(decodeText(new Uint8Array(await file.arrayBuffer())));
  });
}
