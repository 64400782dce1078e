import pLimit from 'p-limit';
import * as v from 'valibot';
import { CLOSED, itemKey, KINDS } from '../../safe-copy/head';
import { Keys, tagOf } from '../../safe-copy/sealing';
import { RemoteSpace, type Fetch, type Listed } from '../../safe-copy/space';
import { JournalMissing, Trouble } from '../../safe-copy/trouble';
import { idSchema } from '../../storage/records';
import type { Core } from '../core';
import { isConflict, type Choice, type Conflict } from './conflict';
import { ITEM_KINDS, ItemSync, type Item } from './item-sync';
import { CopyRows, Overtaken } from './rows';
import type { CopyPlace } from './state';
import type { Link } from './transfer';

const ITEMS_AT_ONCE = 4;
/** The troubles that stop a pass, since every other item would fail in the same way. */
const ENDS_PASS = [
  'unreachable',
  'garbled',
  'no store',
  'needs code',
  'address busy',
  'newer data',
  'storage',
];

export interface PassResult {
  /** Another device has erased the safe copy. */
  isClosed: boolean;
  troubles: Trouble[];
  conflicts: Conflict[];
  /** An older journal has yet to come. */
  isFetching: boolean;
}

/** Keeps a device's characters and books in step with one space, a pass at a time. It has no timers. */
export class Copier {
  /** A second device uses this safe copy. */
  isShared = false;
  isStopped = false;
  /** By character, the runs of its log that the host was last found to have lost. */
  readonly lostPieces = new Map<string, string[]>();
  private readonly core: Core;
  private readonly keys: Keys;
  private readonly space: RemoteSpace;
  /** Every item that the device has or has had, by the name of its head. */
  private readonly items = new Map<string, Item>();
  /** The tag of each head that is known to be in step. An item that changes leaves this. */
  private readonly settled = new Map<string, string | undefined>();
  private readonly choices = new Map<string, Choice>();
  /** The ids that have changed since the last pass began. With `all`, any item may have. */
  private changed: Set<string> | 'all' = 'all';
  private device?: string;
  private announcing?: string;

  constructor(core: Core, fetch: Fetch, { words, host, code }: CopyPlace) {
    this.core = core;
    this.keys = new Keys(words);
    this.space = new RemoteSpace(fetch, host, this.keys, code);
  }

  /** Something has changed that no pass has begun on. */
  get hasChanges(): boolean {
    return this.changed === 'all' || this.changed.size > 0;
  }

  /** With no id, anything may have changed. Gives whether that concerns the safe copy. */
  noteChange(id?: string): boolean {
    if (id === undefined) this.changed = 'all';
    else if (id === this.announcing || !v.is(idSchema, id)) return false;
    else if (this.changed !== 'all') this.changed.add(id);
    return true;
  }

  choose(id: string, choice: Choice): void {
    this.choices.set(id, choice);
    this.noteChange(id);
  }

  /** What the host has under these words. */
  async contents(): Promise<'nothing' | 'closed' | 'items'> {
    const heads = await this.space.list();
    if (await this.isClosed(heads)) return 'closed';
    return heads.length > 0 ? 'items' : 'nothing';
  }

  /** Erases the space, and leaves only the sign that it was closed. That goes first, so that no device fills it in between. */
  async close(): Promise<void> {
    const name = this.keys.headName(CLOSED);
    const sign = this.keys.sealHead(name, CLOSED, []);
    const leaveSign = async (): Promise<unknown> => {
      const there = await this.space.read(name);
      return this.space.writeHead(name, sign, there && tagOf(there));
    };
    // A full space has no room for the sign until it has been emptied.
    await leaveSign().catch(() => undefined);
    await this.space.eraseAllBut(name);
    await leaveSign().catch((error: unknown) => {
      if (!(error instanceof Trouble) || ['unreachable', 'garbled'].includes(error.reason)) throw error;
    });
  }

  /** `onFetching` is called if the host has something that the device has never had. It never rejects. */
  async pass(onFetching?: () => void): Promise<PassResult> {
    const result: PassResult = { isClosed: false, troubles: [], conflicts: [], isFetching: false };
    try {
      const heads = await this.space.list();
      if (await this.isClosed(heads)) {
        // This device may have sent something just after the other one erased the rest.
        if (heads.length > 1) await this.close();
        return { ...result, isClosed: true };
      }
      const link = await this.takeStock();
      const listed = new Map(
        heads.filter(({ name }) => name !== this.keys.headName(CLOSED)).map((head) => [head.name, head]),
      );
      const unknown = [...listed.keys()].filter((name) => !this.items.has(name));
      if (unknown.length > 0) onFetching?.();
      const due = [...unknown, ...this.items.keys()].filter((name) => {
        const head = listed.get(name);
        return !this.settled.has(name) || this.settled.get(name) !== head?.tag || head?.isWhole === false;
      });
      const sync = (name: string): Promise<void> => this.syncItem(link, name, listed.get(name), result);
      // The first goes alone. On a new phone it is the character that was last played, and on a new host it makes the space.
      const [first, ...others] = due;
      if (first) await sync(first);
      await pLimit(ITEMS_AT_ONCE).map(others, sync);
    } catch (error) {
      this.note(error, result);
    }
    if (this.core.status.getState().problem) result.troubles.push(new Trouble('storage'));
    return result;
  }

  private async isClosed(heads: Listed[]): Promise<boolean> {
    const name = this.keys.headName(CLOSED);
    if (heads.every((head) => head.name !== name)) return false;
    const bytes = await this.space.read(name);
    if (!bytes || this.keys.openHead(name, bytes).value !== CLOSED) throw new Trouble('garbled');
    return true;
  }

  /** Lets saving finish, and finds which items are to be read again. */
  private async takeStock(): Promise<Link> {
    const { core, keys, space } = this;
    await core.queue.flush();
    const changed = this.changed;
    this.changed = new Set();
    try {
      const rows = await CopyRows.open(core.storage, keys.space, () => !this.isStopped);
      // New rows mean that the database has been cleared.
      const isAll = changed === 'all' || rows.device !== this.device;
      if (isAll) this.settled.clear();
      if (isAll || changed.size > 0) await this.findItems(rows);
      if (!isAll) for (const [name, { id }] of this.items) if (changed.has(id)) this.settled.delete(name);
      this.device = rows.device;
      return { core, keys, space, rows, announce: (id) => this.announce(id) };
    } catch (error) {
      this.changed = 'all';
      throw error;
    }
  }

  /** One change may store other characters too, as a Replace does in the bin, so every id is looked at. */
  private async findItems(rows: CopyRows): Promise<void> {
    const known = new Set([...this.items.values()].map(itemKey));
    const remembered = await rows.keys();
    for (const kind of KINDS.toReversed()) {
      const { ids, oldestFirst } = ITEM_KINDS[kind];
      const stored = await this.core.storage.read(remembered.length === 0 && oldestFirst ? oldestFirst : ids);
      const erased = remembered.flatMap((key) =>
        key.startsWith(`${kind} `) ? key.slice(kind.length + 1) : [],
      );
      for (const item of [...stored, ...erased].map((id) => ({ kind, id })))
        if (!known.has(itemKey(item))) this.items.set(this.keys.headName(itemKey(item)), item);
    }
  }

  private announce(id: string): void {
    this.announcing = id;
    this.core.changed(id);
    this.announcing = undefined;
  }

  private async syncItem(
    link: Link,
    name: string,
    listed: Listed | undefined,
    result: PassResult,
  ): Promise<void> {
    this.settled.delete(name);
    if (this.isStopped || result.troubles.some(({ reason }) => ENDS_PASS.includes(reason))) return;
    const sync = new ItemSync(link, name, this.items.get(name));
    try {
      const outcome = await sync.run(listed, this.choices.get(sync.item?.id ?? ''));
      if (isConflict(outcome)) result.conflicts.push(outcome);
      else if (outcome.isFetching) result.isFetching = true;
      else this.settled.set(name, outcome.tag);
      if (!isConflict(outcome) && sync.item?.kind === 'character') this.choices.delete(sync.item.id);
    } catch (error) {
      this.note(error, result);
    }
    if (sync.item) this.items.set(name, { kind: sync.item.kind, id: sync.item.id });
    this.isShared ||= sync.isShared;
  }

  private note(error: unknown, result: PassResult): void {
    if (error instanceof JournalMissing) this.lostPieces.set(error.character.id, error.pieces);
    if (error instanceof Overtaken) result.troubles.push(new Trouble('unsettled'));
    else result.troubles.push(error instanceof Trouble ? error : new Trouble('storage'));
  }
}
