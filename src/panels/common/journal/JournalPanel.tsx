import { useState, type ReactNode } from 'react';
import { newId, type DatedNote, type Dateline } from '../../../store/types';
import { Button } from '../../../ui/controls/Button';
import { Hint } from '../../../ui/layout/Layout';
import { useIsOutOfReach } from '../characters';
import { useTrays } from '../frame/use-trays';
import { filed, isHandoutNote } from '../handouts/handout-notes';
import { HandoutCard } from '../handouts/later';
import { useNotes, useOpenCharacter, useSheetState, useUnread } from '../open-character';
import { Unread } from '../Unread';
import { searchText } from '../../../rules/core/text/words';
import { EntryLine, FoldLine } from './EntryLine';
import { ExportTray } from './ExportTray';
import { formatDay, sameDay } from './format-time';
import { FoundWriting, useFoundWriting } from './FoundWriting';
import styles from './Journal.module.css';
import { LastTime } from './LastTime';
import { byDay, folded, interleave, keyOf, lineOf, type Item, type Line } from './log/lines';
import { matcher } from './log/log-search';
import { datelineOf, DeletedNote, NoteEditor, NoteLine } from './NoteLine';
import { Toolbar } from './Toolbar';
import { PAGE, useJournal, useView, type Chapter, type Filter, type Found } from './view';

/** Notes older than the entries that were read wait for those to be shown, unless they were searched for. */
function itemsOf(
  { entries, more, filter: { chapter, query } }: Found,
  notes: readonly DatedNote[],
  kept?: string,
): Item[] {
  const matches = matcher(query ?? '');
  const since = more && !query?.trim() ? (entries.at(-1)?.at ?? 0) : 0;
  const shown = notes.filter(
    (note) =>
      note.id === kept ||
      (note.at >= since &&
        note.chapter === (chapter ?? note.chapter) &&
        matches(searchText(`${note.handout?.title ?? ''} ${note.text}`))),
  );
  return interleave(entries, shown.toReversed());
}

interface JournalPanelProps {
  /** What the game calls a chapter, and those that there are, latest first. */
  chapterName: string;
  chapters: readonly Chapter[];
}

export function JournalPanel({ chapterName, chapters }: JournalPanelProps): ReactNode {
  const { now } = useOpenCharacter();
  const { open } = useTrays();
  const current = useSheetState().timeline.record.summary.chapter;
  const { datedNotes } = useNotes();
  const unread = useUnread().notes;
  const view = useView();
  const { filter, found, sitting, isComing } = useJournal();
  const isOutOfReach = useIsOutOfReach();
  const isPartial = !found || found.failed || unread || isOutOfReach;
  const [editing, setEditing] = useState<{ of: Dateline; isNew?: boolean } | null>(null);
  const [deleted, setDeleted] = useState<DatedNote>();

  const listed = [...chapters, { number: 0, name: `Outside any ${chapterName.toLowerCase()}` }];
  const nameOf = (number: number): string =>
    listed.find((each) => each.number === number)?.name ?? `${chapterName} ${number}`;
  const setFilter = (change: Partial<Filter>): void =>
    view.setState({ filter: { ...filter, limit: PAGE, ...change } });

  function addNote(): void {
    if (filter.chapter !== null && filter.chapter !== (current ?? 0)) setFilter({ chapter: null });
    setEditing({ of: { id: newId(), at: now(), chapter: current ?? 0 }, isNew: true });
  }
  function finish(gone?: DatedNote): void {
    setEditing(null);
    setDeleted(gone);
  }
  const editor = editing && <NoteEditor of={editing.of} onDone={finish} />;

  // A note keeps its place while its field is empty, and while it can be put back.
  const held = editing?.of ?? deleted;
  const others = filed(datedNotes, chapters).filter(({ id }) => id !== held?.id);
  const notes =
    held && !editing?.isNew ? [...others, { ...held, text: '' }].toSorted((a, b) => a.at - b.at) : others;
  const days = found && byDay(itemsOf(found, notes, held?.id));
  const writing = useFoundWriting(filter, chapters);
  const searched = Boolean(found?.filter.query?.trim());

  function draw(line: Line): ReactNode {
    if (line.kind === 'fold') return <FoldLine key={line.id} {...line} />;
    if (line.kind === 'entry') return <EntryLine key={line.id} entry={line.entry} />;
    const { id, note } = line;
    if (isHandoutNote(note))
      return (
        <li key={id} className={styles.handout}>
          <HandoutCard note={note} />
        </li>
      );
    return (
      <li key={id} className={styles.line}>
        {note.id === held?.id ? (
          (editor ?? (deleted && <DeletedNote note={deleted} onRestored={() => finish()} />))
        ) : (
          <NoteLine note={note} onEdit={() => setEditing({ of: datelineOf(note) })} />
        )}
      </li>
    );
  }

  return (
    <>
      {sitting && filter.query === null && <LastTime sitting={sitting} />}
      {editing?.isNew ? (
        editor
      ) : (
        <Toolbar
          filter={filter}
          chapterName={chapterName}
          chapters={listed}
          onFilter={setFilter}
          onNote={addNote}
          onExport={() =>
            open(
              <ExportTray
                chapter={filter.chapter ?? chapters[0]?.number ?? 0}
                chapters={chapters}
                nameOf={nameOf}
              />,
            )
          }
        />
      )}
      {isPartial && <Unread what="the journal" />}
      {isComing && <Hint>Older entries may still be coming from your safe copy.</Hint>}
      {filter.query?.trim() && found?.filter !== filter && <p className={styles.searching}>Searching…</p>}
      <FoundWriting found={writing} />
      <ol className={styles.days} aria-label="Entries">
        {days?.map(({ at, chapter, contents }, index) => (
          <li key={contents.slice(-1).map(keyOf).join()} className={styles.day}>
            <h2>
              {sameDay(at, days[index - 1]?.at) ? (
                <bdi>{nameOf(chapter)}</bdi>
              ) : (
                <>
                  {formatDay(at, now())} {chapter > 0 && <bdi>{nameOf(chapter)}</bdi>}
                </>
              )}
            </h2>
            <ol>{(searched ? contents.map(lineOf) : folded(contents)).map(draw)}</ol>
          </li>
        ))}
      </ol>
      {days?.length === 0 && writing.length === 0 && !isPartial && !isComing && (
        <Hint>
          {searched
            ? 'Nothing in the journal, the notes or the handouts has those words.'
            : 'Nothing is written here yet.'}
        </Hint>
      )}
      {found?.more && <Button onClick={() => setFilter({ limit: filter.limit + PAGE })}>Show older</Button>}
    </>
  );
}
