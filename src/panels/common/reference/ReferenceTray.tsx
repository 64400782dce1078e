import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { ReferenceArticle } from '../../../rules/core/text/reference';
import { Button } from '../../../ui/controls/Button';
import { Field } from '../../../ui/controls/Field';
import { Loading } from '../../../ui/display/Loading';
import { Banner, Hint, Section } from '../../../ui/layout/Layout';
import { SheetTray } from '../frame/trays';
import { useGameParts } from '../game-parts';
import { referenceSearch } from './reference-search';
import styles from './ReferenceTray.module.css';

const MOST_RESULTS = 20;

function Article({
  entry: { title, section, text, rulings = [] },
  open,
}: {
  entry: ReferenceArticle;
  open: boolean;
}): ReactNode {
  return (
    <details className={styles.entry} open={open}>
      <summary>
        <b>{title}</b> {open && <small>{section}</small>}
      </summary>
      {text.split('\n').map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {rulings.map((ruling) => (
        <p key={ruling} className={styles.ruling}>
          <b>Ruling</b> {ruling}
        </p>
      ))}
    </details>
  );
}

function Contents({ entries }: { entries: readonly ReferenceArticle[] }): ReactNode {
  return [...new Set(entries.map(({ section }) => section))].map((section) => (
    <Section key={section} title={section}>
      {entries.map(
        (entry) => entry.section === section && <Article key={entry.title} entry={entry} open={false} />,
      )}
    </Section>
  ));
}

function Search({
  entries,
  topic = '',
}: {
  entries: readonly ReferenceArticle[];
  topic?: string;
}): ReactNode {
  const [query, setQuery] = useState(topic);
  const search = useMemo(() => referenceSearch(entries), [entries]);
  const found = search(query).slice(0, MOST_RESULTS);
  return (
    <SheetTray title="Rules" size="tall">
      <Field label="Search the rules" inputMode="search" value={query} onChange={setQuery} />
      {!query.trim() && <Contents entries={entries} />}
      {query.trim() && found.length === 0 && (
        <Hint>Nothing matches. Try one word, or its first letters.</Hint>
      )}
      {found.map((entry, rank) => (
        <Article key={entry.section + entry.title} entry={entry} open={rank < 3} />
      ))}
    </SheetTray>
  );
}

/** The game's rules in brief. With a topic, it opens on that entry alone. */
export function ReferenceTray({ topic }: { topic?: string }): ReactNode {
  const { loadReference } = useGameParts();
  const [entries, setEntries] = useState<ReferenceArticle[] | 'failed' | null>(null);
  const [browsing, setBrowsing] = useState(false);
  useEffect(() => void loadReference().then(setEntries, () => setEntries('failed')), [loadReference]);

  if (entries === null) return <Loading />;
  if (entries === 'failed') {
    return (
      <SheetTray title="Rules">
        <Banner role="alert">The rules could not be loaded. Reload the app while online.</Banner>
      </SheetTray>
    );
  }
  const entry = entries.find(({ title }) => title === topic);
  if (!entry || browsing) return <Search entries={entries} topic={browsing ? '' : topic} />;
  return (
    <SheetTray title="Rules" footer={<Button onClick={() => setBrowsing(true)}>All the rules</Button>}>
      <Article entry={entry} open />
    </SheetTray>
  );
}
