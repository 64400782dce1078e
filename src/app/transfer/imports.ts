import { navigate } from 'wouter/use-hash-location';
import { receivePath, ROUTES } from '../../panels/common/routes';
import { plural } from '../../rules/core/numbers';
import type { Interpreted } from '../../transfer/interpret';
import { LARGE_FILE_BYTES, readFile } from '../../transfer/read-file';
import { ImportRefusal } from '../../transfer/refusal';
import { faultOf } from '../../storage/faults';
import { applyImport, planImport, type Arrival, type ImportPlan, type Resolution } from '../../store/import';
import { withProgress } from '../../store/progress';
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

async function take(found: Interpreted): Promise<void> {
  if ('payload' in found) return navigate(receivePath(found.payload));
  await offerImport(await planImport(found.backup, loadGame), found.caveat);
}

export function importText(text: string): Promise<void> {
  return importFile(new Blob([text]));
}

export function importFile(file: Blob): Promise<void> {
  const rows = file.size > LARGE_FILE_BYTES ? null : 0;
  return reporting(async () => take(await withProgress('Reading the file', rows, () => readFile(file))));
}
