import { Copy } from 'lucide';
import { memo, useEffect, useState, type ReactNode } from 'react';
import type { LogEntry } from '../../../store/types';
import { Button } from '../../../ui/controls/Button';
import { Select } from '../../../ui/controls/Select';
import { Loading } from '../../../ui/display/Loading';
import { Hint } from '../../../ui/layout/Layout';
import { useMemory } from '../memory';
import { useOpenCharacter, useSheetState } from '../open-character';
import { Events } from '../rolling/Events';
import { accountText, CopyButton } from './CopyButton';
import styles from './LogPanel.module.css';

const PAGE = 40;

const timeFormat = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

const LogItem = memo(
  function LogItem({ entry, name }: { entry: LogEntry; name: string }): ReactNode {
    const { title, events, struck, at, realDice } = entry;
    return (
      <li
        className={styles.entry}
        data-struck={struck}
        data-quiet={events.length === 0 || struck === 'amended'}
      >
        <div className={styles.heading}>
          <h2 dir="auto">{struck ? <s>{title}</s> : title}</h2>
          <span>
            {struck && `${struck === 'amended' ? 'changed' : struck} · `}
            {realDice && 'my dice · '}
            {timeFormat.format(at)}
          </span>
          {!struck && events.some(({ type }) => type === 'roll') && (
            <CopyButton
              label={`Copy entry ${entry.revision}`}
              icon={Copy}
              text={() => accountText(name, entry)}
            />
          )}
        </div>
        {struck !== 'amended' && <Events events={events} />}
      </li>
    );
  },
  (a, b) => a.entry.id === b.entry.id && a.entry.struck === b.entry.struck && a.name === b.name,
);

interface LogPanelProps {
  /** What the game calls a chapter, and those that there are, latest first. */
  chapterName: string;
  chapters: readonly { number: number; name: string }[];
}

export function LogPanel({ chapterName, chapters }: LogPanelProps): ReactNode {
  const character = useOpenCharacter();
  const { head, summary } = useSheetState().timeline.record;
  const [wished = null, setChapter] = useMemory('logChapter');
  const chapter = chapters.some(({ number }) => number === wished) || wished === 0 ? wished : null;
  const [limit, setLimit] = useState(PAGE);
  const [entries, setEntries] = useState<LogEntry[] | null>(null);

  useEffect(() => {
    let wanted = true;
    // One more than is shown tells whether there are older ones.
    void character.log(chapter, limit + 1).then((found) => wanted && setEntries(found));
    return () => {
      wanted = false;
    };
    // oxlint-disable-next-line react/exhaustive-deps -- each new head means a new entry to read
  }, [character, chapter, limit, head]);

  const options = [
    { value: null, label: 'Everything' },
    ...chapters.map(({ number, name }) => ({ value: number, label: name })),
    { value: 0, label: `Outside any ${chapterName.toLowerCase()}` },
  ];
  return (
    <>
      <Select
        label={chapterName}
        options={options}
        value={chapter}
        onChange={(next) => {
          setChapter(next);
          setLimit(PAGE);
        }}
      />
      <ol className={styles.log} aria-label="Entries">
        {entries?.slice(0, limit).map((entry) => (
          <LogItem key={entry.revision} entry={entry} name={summary.name} />
        ))}
      </ol>
      {!entries && <Loading />}
      {entries?.length === 0 && <Hint>Nothing was logged here.</Hint>}
      {entries && entries.length > limit && (
        <Button onClick={() => setLimit(limit + PAGE)}>Show older</Button>
      )}
    </>
  );
}
