import type { Game } from '../rules/core/game';
import { commit, readTimeline } from '../storage/characters';
import { changeJournal, keepAsRecovered } from '../storage/journal';
import { upgrade, versionOf, type Unreadable } from '../storage/migrate';
import { tellOtherTabs } from '../storage/other-tabs';
import type { Change, Timeline } from '../storage/records';
import { rebase, type Pending } from './rebase';
import { enqueue } from './save-queue';

/** `lost`: the stored character is gone. Otherwise another version has written what this one cannot read. */
export type Trouble = 'lost' | Unreadable['problem'];

export interface SaverListener {
  head(): string;
  /** Another tab's changes have arrived, with this tab's unsaved ones played on top. */
  moved(timeline: Timeline, dropped: Change[]): void;
  troubled(trouble: Trouble | null): void;
}

export function readable(game: Game, { record, steps }: Timeline): Timeline | Unreadable {
  const result = upgrade(game, record);
  if ('problem' in result) return result;
  return { record: { ...record, sheet: result.sheet, version: versionOf(game) }, steps };
}

/** Gets one character's changes from the screen into the database. */
export class Saver {
  private pending: Pending[] = [];
  private readonly game: Game;
  private readonly id: string;
  private readonly listener: SaverListener;

  constructor(game: Game, id: string, listener: SaverListener) {
    this.game = game;
    this.id = id;
    this.listener = listener;
  }

  get unsaved(): Change[] {
    return this.pending.map(({ change }) => change);
  }

  save(pending: Pending): void {
    changeJournal.put(pending.change.entry.id, pending.change);
    this.pending.push(pending);
    enqueue(`save ${this.id}`, () => this.store());
  }

  /** Picks up what another tab has stored. */
  refresh(): void {
    enqueue(`read ${this.id}`, async () => {
      await this.store();
      const stored = await readTimeline(this.id);
      // A change made during the read finds any conflict for itself when it is stored.
      if (this.pending.length > 0) return;
      if (stored?.record.head === this.listener.head()) this.listener.troubled(null);
      else await this.adopt(stored);
    });
  }

  /** Forgets the oldest unsaved changes, which are stored now. */
  settle(count: number): void {
    for (const { change } of this.pending.splice(0, count)) changeJournal.remove(change.entry.id);
    if (count > 0) tellOtherTabs(this.id);
  }

  private async store(): Promise<void> {
    while (this.pending.length > 0) {
      const { settled, conflict } = await commit(this.id, this.unsaved);
      this.settle(settled);
      if (conflict && !(await this.adopt(conflict.stored))) return;
    }
  }

  private async adopt(stored: Timeline | null): Promise<boolean> {
    const current = stored && readable(this.game, stored);
    if (!current || 'problem' in current) {
      this.listener.troubled(current?.problem ?? 'lost');
      return false;
    }
    // Changes from an earlier page cannot be played again, so all that was built on them is kept apart.
    if (this.pending[0]?.intent === null) {
      const orphans = this.unsaved;
      await keepAsRecovered(orphans);
      this.settle(orphans.length);
    }
    const { timeline, pending, dropped } = rebase(this.game, current, this.pending);
    this.pending = pending;
    for (const { change } of pending) changeJournal.put(change.entry.id, change);
    for (const { entry } of dropped) changeJournal.remove(entry.id);
    this.listener.troubled(null);
    this.listener.moved(timeline, dropped);
    return true;
  }
}
