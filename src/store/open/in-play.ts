import { CREATED } from '../../rules/core/career/career';
import type { Game } from '../../rules/core/engine/game';
import { problemIn } from '../../rules/core/sheet/fields';
import { upgradeTimeline, type Unreadable } from '../../storage/migrate';
import { newId, recordSchema, type LogEntry } from '../../storage/records';
import { assemble } from '../assemble';
import type { Core } from '../core';
import { recoverLeftovers } from '../recovery';
import type { Reader } from '../whole';
import { bareChange } from './history';
import { bringIntoPlay, finishDrafts, type OpenCharacter, type Opened } from './open-character';
import { LAST_COPY } from './save-state';
import type { Saver } from './saver';

export type Unopenable = Unreadable | { problem: 'missing' | 'unreachable' | 'stalled' | 'binned' };

/** The characters that one tab has open. One that is closed stays until storage is known to have all of it. */
export class InPlay {
  private readonly opened = new Map<string, Opened>();
  /** By character id, how many callers have opened it and not yet closed it. */
  private readonly users = new Map<string, number>();
  private readonly underWay = new Map<string, Promise<OpenCharacter | Unopenable>>();
  private readonly core: Core;
  private readonly reader: Reader;

  constructor(core: Core, reader: Reader) {
    this.core = core;
    this.reader = reader;
  }

  savers(): Map<string, Saver> {
    return new Map([...this.opened].map(([id, { saver }]) => [id, saver]));
  }

  /** Those who ask while it is being read share the one reading, as start-up and the sheet's route do. */
  open(id: string): Promise<OpenCharacter | Unopenable> {
    this.users.set(id, (this.users.get(id) ?? 0) + 1);
    const reading = this.underWay.get(id) ?? this.find(id).finally(() => this.underWay.delete(id));
    this.underWay.set(id, reading);
    return reading;
  }

  /** Opens from the last copy, unless an earlier page left work that only storage can place. */
  async openEarly(id: string): Promise<OpenCharacter | Unopenable> {
    const { lastCopy, writeAhead } = this.core;
    const record = lastCopy.of(id);
    const game = record && (await this.core.loadGame(record.game).catch(() => null));
    const isClear =
      !this.opened.has(id) &&
      !this.underWay.has(id) &&
      writeAhead.leftovers(id).length + writeAhead.leftDrafts().length === 0;
    const whole = record && assemble(null, [{ changes: [], notes: [], portrait: null, record }]);
    const timeline = isClear && game && whole && upgradeTimeline(game, whole);
    if (!timeline || 'problem' in timeline) return this.open(id);

    const opened = bringIntoPlay(this.core, game, whole, timeline, LAST_COPY);
    this.opened.set(id, opened);
    this.users.set(id, (this.users.get(id) ?? 0) + 1);
    this.core.ledger.noteOpening(id);
    return opened.character;
  }

  close(id: string): void {
    const others = (this.users.get(id) ?? 0) - 1;
    if (others > 0) return void this.users.set(id, others);
    this.users.delete(id);
    // If storage has failed or been cleared unnoticed, this finds out while the character is still in memory.
    this.refresh(id);
  }

  create(game: Game, sheet: unknown, events: LogEntry['events']): string {
    const stamp = { id: newId(), at: this.core.now() };
    const change = bareChange(game, { id: newId(), revision: 0 }, sheet, { title: CREATED, events }, stamp);
    const whole = assemble(null, [{ changes: [change], notes: [], portrait: null }]);
    if (!whole) throw new Error('A first change makes a character.');
    const opened = bringIntoPlay(this.core, game, whole, whole);
    this.opened.set(change.record.id, opened);
    opened.saver.save();
    this.core.ledger.noteChange(change.record.id);
    return change.record.id;
  }

  /** With no id, every open character is read again. */
  refresh(id?: string, erased: boolean = false): void {
    const opened = id && erased && this.opened.get(id);
    if (opened) opened.saver.isErased = true;
    for (const [each, { saver }] of this.opened) if (each === (id ?? each)) saver.refresh();
  }

  /** Lets go of the characters that nobody has open and nothing could be lost from. */
  sweep(): void {
    for (const [id, { saver }] of this.opened) {
      const done = saver.isAtRest || (saver.isErased && saver.problem === 'lost' && !saver.hasUnsaved);
      if (!done || this.users.has(id)) continue;
      this.reader.remember(id, saver.problem ? undefined : saver.everything().record);
      this.opened.delete(id);
    }
  }

  /** Stores a character again if this tab has the only copy, so that an import finds it there. */
  putBack(id: string): void {
    const saver = this.opened.get(id)?.saver;
    if (saver?.problem === 'lost' && !saver.isErased) saver.saveAgain();
  }

  /** Opening a character enters what an earlier page left half typed. One whose game cannot be loaded keeps waiting. */
  async finishDrafts(): Promise<void> {
    for (const { characterId } of this.core.writeAhead.leftDrafts()) {
      await this.open(characterId).catch(() => undefined);
      this.close(characterId);
    }
  }

  /** The player has erased the character, so what was unsaved of it goes too. */
  discard(id: string): void {
    this.opened.get(id)?.saver.abandon();
    this.opened.delete(id);
  }

  /** Storage has gone out of reach, so the next page may need more of each character than was written ahead. */
  writeAhead(): void {
    for (const { saver } of this.opened.values()) saver.writeAhead();
  }

  survivesReload(): boolean {
    return [...this.opened.values()].every((opened) => opened.survivesReload());
  }

  recoverLeftovers(): void {
    recoverLeftovers(this.core, (writer) =>
      [...this.opened.values()].some(({ saver }) => saver.writer === writer),
    );
  }

  private async find(id: string): Promise<OpenCharacter | Unopenable> {
    const known = this.opened.get(id);
    if (!known) return this.read(id);
    if (known.saver.state.kind === 'last copy') {
      await known.saver.check();
      // One that storage has lost stays open, since the copy is then all that is left of it.
      if ((known.saver.problem ?? 'lost') !== 'lost' && !known.saver.hasUnsaved) {
        this.opened.delete(id);
        return this.read(id);
      }
    }
    // It may have been restored from the bin a moment ago.
    if (known.saver.problem === 'binned') await this.core.queue.flush();
    return known.saver.problem === 'binned' ? { problem: 'binned' } : known.character;
  }

  private async read(id: string): Promise<OpenCharacter | Unopenable> {
    const { found: whole, reached, leftovers } = await this.reader.whole(id, { steps: true });
    if (!whole && reached) return { problem: 'missing' };
    if (!whole)
      return { problem: this.core.storage.obstacle.getState() === 'stalled' ? 'stalled' : 'unreachable' };
    if (whole.binned) return { problem: 'binned' };
    const detail = problemIn(recordSchema, whole.record);
    if (detail) return { problem: 'damaged', detail };
    const game = await this.core.loadGame(whole.record.game);
    if (!game) return { problem: 'too new' };
    const timeline = upgradeTimeline(game, whole);
    if ('problem' in timeline) return timeline;

    const opened = bringIntoPlay(this.core, game, whole, timeline);
    this.opened.set(id, opened);
    // Play goes on from what another page could not store. Forks are left for recovery.
    if (leftovers.length > 0) {
      if (opened.saver.save() && whole.forks.length === 0)
        for (const leftover of leftovers) leftover.remove();
      else this.recoverLeftovers();
    }
    this.core.ledger.noteOpening(id);
    finishDrafts(this.core, opened.character);
    // Another tab may have written while the game was loading.
    opened.saver.refresh();
    return opened.character;
  }
}
