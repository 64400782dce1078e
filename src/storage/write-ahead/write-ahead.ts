import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import type { Command } from '../../rules/core/engine/game';
import { KNOWN_FORMATS } from '../format';
import { localMap, type Local, type LocalMap } from '../local';
import type { Unsaved } from '../records';
import { format1Leftovers } from './format-1';
import type { Leftover } from './leftover';
import { pack, packedSchema, unpack } from './packing';

export interface Draft {
  characterId: string;
  /** What the field would dispatch if it were left now. */
  command: Command;
}

/**
 * IndexedDB drops writes that are still queued when a page unloads. localStorage is synchronous, so each
 * change waits there from the moment that it is shown until its transaction commits.
 */
export interface WriteAhead {
  /** Replaces what this writer had written for the character. Gives whether there was room. */
  put(id: string, writer: string, unsaved: Unsaved): boolean;
  remove(id: string, writer: string): void;
  /** Those of one character, or of all, whichever release left them. The latest played come first. */
  leftovers(id?: string): Leftover[];
  /** Fields that are half typed. */
  drafts: Pick<LocalMap<Draft>, 'put' | 'remove'>;
  /** The drafts that are there now, whichever release left them. */
  leftDrafts(): (Draft & { remove(this: void): void })[];
}

const timeOf = ({ unsaved }: Leftover): number =>
  (unsaved.changes.at(-1)?.record ?? unsaved.record)?.updatedAt ?? 0;

const draftSchema = v.object({ characterId: v.string(), command: v.object({ type: v.string() }) });

function leftoversIn(entries: LocalMap<Unsaved>, only?: string): Leftover[] {
  return entries.keys().flatMap((key) => {
    const [id = '', writer] = key.split('.');
    const packed = id === (only ?? id) && entries.get(key);
    if (!packed) return [];
    const remove = (): void => void (dequal(entries.get(key), packed) && entries.remove(key));
    return [{ id, writer, unsaved: unpack(packed), remove }];
  });
}

export function openWriteAhead(local: Local): WriteAhead {
  const entriesOf = (format?: number): LocalMap<Unsaved> => localMap(local, 'unsaved', packedSchema, format);
  const draftsOf = (format?: number): LocalMap<Draft> => localMap<Draft>(local, 'draft', draftSchema, format);
  const entries = entriesOf();

  return {
    put: (id, writer, unsaved) => entries.put(`${id}.${writer}`, pack(unsaved)),
    remove: (id, writer) => entries.remove(`${id}.${writer}`),
    leftovers: (only) =>
      [
        ...KNOWN_FORMATS.flatMap((format) => leftoversIn(entriesOf(format), only)),
        ...format1Leftovers(local).filter(({ id }) => id === (only ?? id)),
      ].toSorted((a, b) => timeOf(b) - timeOf(a)),
    drafts: draftsOf(),
    leftDrafts: () =>
      KNOWN_FORMATS.map((format) => draftsOf(format)).flatMap((drafts) =>
        drafts.all().map(([key, draft]) => ({ ...draft, remove: () => drafts.remove(key) })),
      ),
  };
}
