import * as v from 'valibot';
import { areStrangers, hasEdit, sourceOf, type Source } from '../../../safe-copy/versions';
import type { CharacterPart } from './content';
import type { CharacterCopy } from './copies';
import type { Side } from '../conflict';

// Works out whose sheet, table state, portrait and place in the bin a character keeps when two copies meet.

export type Copies = Record<Side, CharacterCopy>;

export const otherSide = (side: Side): Side => (side === 'mine' ? 'theirs' : 'mine');

export const sourceIn = ({ mine, theirs }: Copies, part: CharacterPart): Source =>
  sourceOf(part, mine.head, theirs.head);

const holderSchema = v.object({ holder: v.object({ claim: v.number() }) });

/** The side that took the seat at the table last. */
export function seatHolder({ mine, theirs }: Copies): Side {
  const claimOf = ({ content }: CharacterCopy): number =>
    v.is(holderSchema, content.record.table) ? content.record.table.holder.claim : -1;
  return claimOf(mine) > claimOf(theirs) ? 'mine' : 'theirs';
}

/** Whether one side's log has all of the other's, and goes on from there. */
async function carriesOn(later: CharacterCopy, { content }: CharacterCopy): Promise<boolean> {
  const { revision } = content.record;
  const run = later.runs.find(({ from, to }) => from <= revision && revision <= to);
  return run !== undefined && (await later.run(run)).some(({ id }) => id === content.lastEntry);
}

/** The side whose sheet is kept. It is `both` only if the player has to choose. */
export async function sheetSide(copies: Copies): Promise<Source> {
  const { mine, theirs } = copies;
  const source = sourceIn(copies, 'sheet');
  if (source !== 'both') return source;
  if (mine.content.lastEntry === theirs.content.lastEntry) return seatHolder(copies);
  // Between devices that have met before, a shorter log means that the player went back to a backup on purpose.
  if (!areStrangers(mine.head.version, theirs.head.version)) return 'both';
  if (await carriesOn(mine, theirs)) return 'mine';
  return (await carriesOn(theirs, mine)) ? 'theirs' : 'both';
}

/** The side whose sheet is kept. It is `both` only if the player has to choose. A picture outlasts its removal on the other device. */
export async function portraitSide(copies: Copies): Promise<Source> {
  const source = sourceIn(copies, 'portrait');
  if (source !== 'both') return source;
  const [mine, theirs] = await Promise.all([copies.mine.portrait(), copies.theirs.portrait()]);
  if (!theirs || mine === theirs) return 'mine';
  return mine ? 'both' : 'theirs';
}

/** Table state counts the gifts that its sheet has given and taken, so if both have changed, it goes with the sheet. */
export function tableSide(copies: Copies, sheet: Side): Side {
  const source = sourceIn(copies, 'table');
  if (sourceIn(copies, 'sheet') === 'both') return sheet;
  if (source !== 'both') return source;
  const isSameSheet = copies.mine.head.edits.sheet?.join() === copies.theirs.head.edits.sheet?.join();
  return isSameSheet ? seatHolder(copies) : sheet;
}

/** A character stays out of the bin if it was played or written on by a device that did not know of its deletion. */
export function endsInBin(copies: Copies): boolean {
  const { mine, theirs } = copies;
  if (mine.content.isBinned === theirs.content.isBinned) return mine.content.isBinned;
  const [deleter, other] = mine.content.isBinned ? [mine, theirs] : [theirs, mine];
  return ['bin', 'sheet', 'notes', 'portrait'].every((part) => {
    const edit = other.head.edits[part];
    return !edit || hasEdit(deleter.head.version, edit);
  });
}
