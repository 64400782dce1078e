import { Download, PenLine, Search, X } from 'lucide';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button, IconButton } from '../../../ui/controls/Button';
import { Field } from '../../../ui/controls/Field';
import { Select } from '../../../ui/controls/Select';
import styles from './Journal.module.css';
import type { Chapter, Filter } from './view';

interface ToolbarProps {
  filter: Filter;
  chapterName: string;
  chapters: readonly Chapter[];
  onFilter(change: Partial<Filter>): void;
  onNote(): void;
  onExport(): void;
}

export function Toolbar({
  filter,
  chapterName,
  chapters,
  onFilter,
  onNote,
  onExport,
}: ToolbarProps): ReactNode {
  const { query, chapter } = filter;
  const options = [
    { value: null, label: 'Everything' },
    ...chapters.map(({ number, name }) => ({ value: number, label: name })),
  ];

  // Only a tap on Search raises the keyboard, and not a return to the tab.
  const ref = useRef<HTMLDivElement>(null);
  const asked = useRef(false);
  useEffect(() => {
    if (asked.current) ref.current?.querySelector('input')?.focus();
    asked.current = false;
  });
  function search(): void {
    asked.current = true;
    onFilter({ query: '' });
  }

  return (
    <div ref={ref} className={styles.toolbar}>
      {query === null ? (
        <>
          <Button look="chip" icon={PenLine} onClick={onNote}>
            Add a note
          </Button>
          <IconButton label="Search the journal" icon={Search} onClick={search} />
          <IconButton label="Export the journal" icon={Download} onClick={onExport} />
        </>
      ) : (
        <>
          <Field
            bare
            label="Search the journal"
            placeholder="Search"
            inputMode="search"
            value={query}
            onChange={(text) => onFilter({ query: text })}
          />
          <IconButton label="Stop searching" icon={X} onClick={() => onFilter({ query: null })} />
        </>
      )}
      <Select
        bare
        label={chapterName}
        options={options}
        value={chapter}
        onChange={(next) => onFilter({ chapter: next })}
      />
    </div>
  );
}
