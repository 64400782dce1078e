import { eventText } from '../../../../rules/core/text/event-text';
import type { OpenCharacter } from '../../../../store/open/open-character';
import type { LogEntry } from '../../../../store/types';
import { searchTerms, searchText } from '../../../../rules/core/text/words';
import { isTold } from './lines';

const BATCH = 500;

type Indexed = Pick<LogEntry, 'id' | 'revision' | 'chapter'> & { text: string };

/** Whether a `searchText` has every word of the query, whole or in part. */
export function matcher(query: string): (text: string) => boolean {
  const words = searchTerms(query);
  return (text) => words.every((word) => text.includes(word));
}

/** The words of a character's log, read once and newest first, so that a search stops as soon as it has enough. */
export class LogSearch {
  /** Newest first, with no gaps. */
  private index: Indexed[] = [];
  private reading: Promise<unknown> = Promise.resolve();
  /** The revision below those that have been read. */
  private unread = 0;
  private readonly character: Pick<OpenCharacter, 'store' | 'entries'>;

  constructor(character: LogSearch['character']) {
    this.character = character;
  }

  /** The latest `limit` entries that match. It stops early, with what it has, once `signal` is aborted. */
  async find(
    query: string,
    chapter: number | null,
    limit: number,
    signal?: AbortSignal,
  ): Promise<LogEntry[]> {
    const matches = matcher(query);
    const found: LogEntry[] = [];
    await this.inTurn(() => this.catchUp());
    for (let below = Infinity; found.length < limit && !signal?.aborted;) {
      const hits = this.index
        .filter(
          (row) => row.revision < below && row.chapter === (chapter ?? row.chapter) && matches(row.text),
        )
        .slice(0, limit - found.length);
      if (hits.length === 0 && this.unread < 1) break;
      below = hits.at(-1)?.revision ?? this.unread + 1;
      // The entries are read afresh, since one may have been undone or replaced since it was indexed.
      const entries = await Promise.all(
        hits.map(({ revision }) => this.character.entries(revision, revision)),
      );
      found.push(...entries.flat().filter(isTold));
      if (hits.length === 0) await this.inTurn(() => this.readOlder());
    }
    return found;
  }

  /** Reads the whole log while the player is still typing. */
  async prepare(signal: AbortSignal): Promise<void> {
    await this.inTurn(() => this.catchUp());
    while (this.unread > 0 && !signal.aborted) await this.inTurn(() => this.readOlder());
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.reading.then(work);
    this.reading = done.catch(() => undefined);
    return done;
  }

  private async read(from: number, to: number): Promise<Indexed[]> {
    return (await this.character.entries(from, to))
      .toReversed()
      .map(({ id, revision, chapter, title, events }) => ({
        id,
        revision,
        chapter,
        text: searchText([title, ...events.map(eventText)].join(' ')),
      }));
  }

  /** Adds what has been played since. If the log is no longer the one that was read, as after an import, it starts again. */
  private async catchUp(): Promise<void> {
    const { revision } = this.character.store.getState().timeline.record;
    const [latest] = this.index;
    const newer =
      latest && revision - latest.revision < BATCH ? await this.read(latest.revision, revision) : [];
    if (latest && newer.pop()?.id === latest.id) this.index = [...newer, ...this.index];
    else [this.index, this.unread] = [[], revision];
  }

  private async readOlder(): Promise<void> {
    const from = Math.max(1, this.unread - BATCH + 1);
    this.index.push(...(await this.read(from, this.unread)));
    this.unread = from - 1;
  }
}
