import type { Game } from '../../rules/core/engine/game';
import { commit } from '../../storage/commit';
import { upgradeTimeline, versionOf } from '../../storage/migrate';
import { problemOf } from '../../storage/problems';
import { readStored, type Stored } from '../../storage/read';
import type { Change, Timeline, Unsaved } from '../../storage/records';
import { assemble, type Whole } from '../assemble';
import type { Core } from '../core';
import { keepIfDisplaced, recover } from '../recovery';
import type { NotesKeeper } from './notes-store';
import { rebase, type Pending } from './rebase';
import {
  contactOnOpening,
  isWhole,
  WHOLE,
  withProblem,
  type Contact,
  type SaveState,
  type StoredCopyProblem,
} from './save-state';

/** The character that a saver works for. */
export interface Owner {
  id: string;
  writer: string;
  notes: NotesKeeper;
  game(): Game;
  timeline(): Timeline;
  /** Another tab's changes have arrived, with this tab's unsaved ones played on top. */
  moved(timeline: Timeline, dropped: Change[]): void;
  report(state: SaveState, unsaved: boolean): void;
}

/** Gets one character's changes from the screen into the database, and other tabs' changes onto the screen. */
export class Saver {
  readonly writer: string;
  state: SaveState;
  /** Another tab has said that the player erased the character on purpose. That news comes before storage shows it lost. */
  isErased = false;
  private pending: Pending[];
  private contact: Contact;
  private checking: Promise<void> | null = null;
  private readonly core: Core;
  private readonly owner: Owner;

  /** What is unsaved of `opened` is a new character's first change, or an earlier page's. */
  constructor(core: Core, owner: Owner, opened: Whole, state: SaveState) {
    this.state = state;
    this.core = core;
    this.owner = owner;
    this.writer = owner.writer;
    this.contact = contactOnOpening(state, opened.isStored);
    this.pending = opened.unsaved.changes.map((change) => ({ change, intent: null }));
  }

  get problem(): StoredCopyProblem | null {
    return this.state.problem;
  }

  get changes(): Change[] {
    return this.pending.map(({ change }) => change);
  }

  get hasUnsaved(): boolean {
    const { notes, portrait } = this.owner.notes.unsaved();
    return this.pending.length > 0 || notes.length > 0 || portrait !== null;
  }

  /** Nothing is unsaved, and storage has been read since it last changed. */
  get isAtRest(): boolean {
    return !this.hasUnsaved && this.contact === 'in step' && this.problem !== 'lost';
  }

  /** All that this tab knows of the character but its log, which is enough to rebuild it without storage. */
  everything(): Unsaved {
    return { ...this.owner.notes.everything(), changes: this.changes, record: this.owner.timeline().record };
  }

  /** Call after any change. Gives whether a reload would now keep it. */
  save(pending?: Pending): boolean {
    if (pending) this.pending.push(pending);
    this.enqueue();
    this.core.watchers.forEach((watcher) => watcher(this.owner.id));
    return this.writeAhead();
  }

  /** Picks up what another tab has stored. */
  refresh(): void {
    this.fallBehind();
    this.enqueue();
  }

  /** Resolves once the last copy has been compared with storage, or that has failed. Those who ask meanwhile share the one reading. */
  check(): Promise<void> {
    const compare = async (): Promise<void> => {
      this.refresh();
      await this.core.painted?.();
      await this.core.queue.flush();
    };
    return (this.checking ??= compare().finally(() => (this.checking = null)));
  }

  /** Stores the character again from memory, after its stored copy has vanished. */
  saveAgain(): void {
    const { core, owner } = this;
    core.queue.add(`restore ${this.writer}`, async () => {
      // Another tab may have put it back first, and then this one's changes are played on that.
      if (!(await core.storage.wait((db) => db.characters.get(owner.id))))
        await recover(core, owner.id, [this.everything()], owner.timeline().steps);
      this.refresh();
    });
  }

  /** Stops trying to store what is unsaved. */
  abandon(): void {
    this.core.queue.add(`save ${this.writer}`, async () =>
      this.core.writeAhead.remove(this.owner.id, this.writer),
    );
  }

  /** Gives whether the write-ahead store now holds all that is unsaved. */
  writeAhead(): boolean {
    const { writeAhead, storage } = this.core;
    const { id, report } = this.owner;
    const unsaved = this.hasUnsaved;
    report(this.state, unsaved);
    if (!unsaved) {
      writeAhead.remove(id, this.writer);
      return this.problem !== 'lost';
    }
    // The next page may have no storage to add this to, so it is given the rest of the character too.
    const alone =
      this.contact === 'out of touch' || storage.obstacle.getState() !== null || this.problem === 'lost';
    if (alone && writeAhead.put(id, this.writer, this.everything())) return true;
    return writeAhead.put(id, this.writer, this.unsaved()) && this.problem !== 'lost';
  }

  private fallBehind(): void {
    if (this.contact === 'in step') this.contact = 'behind';
  }

  private unsaved(): Unsaved {
    return { ...this.owner.notes.unsaved(), changes: this.changes };
  }

  private enqueue(): void {
    this.core.queue.add(`save ${this.writer}`, async () => {
      try {
        if (this.problem === 'lost') await this.giveWay();
        await this.store();
        await this.read();
      } catch (error) {
        this.contact = 'out of touch';
        if (this.state.kind === 'last copy' && problemOf(error) === 'full') await this.replaceCopy();
        throw error;
      } finally {
        this.writeAhead();
      }
    });
  }

  /** A full disk can still be read, and the last copy lacks the notes and the undo steps. */
  private async replaceCopy(): Promise<void> {
    const stored = await this.core.storage.wait((db) =>
      readStored(db, this.owner.id, { steps: true }, this.changes),
    );
    // Another tab may have stored some of what this one wrote ahead.
    this.pending = this.pending.filter(({ change }) => !stored.logged.includes(change.entry.id));
    await this.adopt(stored);
  }

  /** If another copy has taken the place of a lost character, the one in memory is kept beside it. */
  private async giveWay(): Promise<void> {
    // What the player erased is not kept, unless it has been played on here since.
    if (this.isErased && !this.hasUnsaved) return;
    const mine = this.everything();
    if (!(await keepIfDisplaced(this.core, this.owner.id, mine))) return;
    this.pending.splice(0, mine.changes.length);
    this.fallBehind();
  }

  private async store(): Promise<void> {
    const { core, owner } = this;
    while (this.hasUnsaved) {
      const sent = this.unsaved();
      const result = await core.storage.wait((db) => commit(db, owner.id, sent, versionOf(owner.game())));
      if ('conflict' in result) {
        this.pending.splice(0, result.settled);
        if (await this.adopt(result.conflict)) continue;
        return;
      }
      this.pending.splice(0, sent.changes.length);
      owner.notes.saved(sent, result.notes);
      if (this.problem === 'lost') this.fallBehind();
      else if (result.binned || this.problem === 'binned')
        this.state = withProblem(this.state, result.binned ? 'binned' : null);
      core.announce(owner.id);
    }
  }

  private async read(): Promise<void> {
    if (this.contact === 'in step') return;
    const { core, owner } = this;
    this.contact = 'in step';
    // The steps are slow to read, and a tab that has them needs them again only if the head has moved.
    const brief = isWhole(this.state) && (await core.storage.wait((db) => readStored(db, owner.id)));
    const { head, version } = owner.timeline().record;
    const moved = !brief || brief.record?.head !== head || brief.record.version > version;
    const stored = moved ? await core.storage.wait((db) => readStored(db, owner.id, { steps: true })) : brief;
    // A change made during the read has queued this job again, and finds any conflict when it is stored.
    if (this.pending.length > 0) {
      if (this.problem === null || this.problem === 'binned') this.fallBehind();
    } else if (moved) await this.adopt(stored);
    else this.adoptNotes(stored);
  }

  /** Takes the stored notes and portrait, once the sheet and its steps match storage. */
  private adoptNotes(stored: Stored): void {
    if (this.problem === 'lost') this.isErased = false;
    this.state = withProblem(WHOLE, stored.binned ? 'binned' : null);
    this.owner.notes.adopt(stored);
  }

  /** Moves to the stored sheet. Gives false if there is none that this version can read. */
  private async adopt(stored: Stored): Promise<boolean> {
    const { core, owner } = this;
    const whole = assemble(stored, []);
    const current = whole && upgradeTimeline(owner.game(), whole);
    if (!current || 'problem' in current) {
      this.state = withProblem(this.state, current?.problem ?? 'lost');
      return false;
    }
    // Changes from an earlier page cannot be played again, so all that was built on them is kept apart.
    if (this.pending[0]?.intent === null) {
      const fork = this.changes;
      await recover(core, owner.id, [{ changes: fork, notes: [], portrait: null }]);
      this.pending.splice(0, fork.length);
    }
    const { timeline, pending, dropped } = rebase(owner.game(), current, this.pending);
    this.pending = pending;
    owner.moved(timeline, dropped);
    this.adoptNotes(stored);
    this.writeAhead();
    return true;
  }
}
