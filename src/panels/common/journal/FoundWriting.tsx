import type { ReactNode } from 'react';
import { searchText } from '../../../rules/core/text/words';
import { useNotes } from '../open-character';
import styles from './Journal.module.css';
import { matcher } from './log/log-search';
import type { Chapter, Filter } from './view';

interface Writing {
  title: string;
  text: string;
}

/** What a search finds outside the log: the paragraphs of the Dossier's notes, and the write-ups that a sheet keeps. */
export function useFoundWriting({ query, chapter }: Filter, chapters: readonly Chapter[]): Writing[] {
  const { notes } = useNotes();
  if (!query?.trim()) return [];
  const isFound = (text: string): boolean => matcher(query)(searchText(text));
  const paragraphs = notes.split(/\n\s*\n/).filter(isFound);
  // The words may be spread over several paragraphs.
  const fromNotes = paragraphs.length > 0 ? paragraphs.join('\n\n') : isFound(notes) && notes;
  return [
    ...(fromNotes && chapter === null ? [{ title: 'Notes, on the Dossier', text: fromNotes }] : []),
    ...chapters.flatMap(({ number, name, words }) =>
      words && number === (chapter ?? number) && isFound(`${name} ${words}`)
        ? { title: `For the record: ${name}`, text: words }
        : [],
    ),
  ];
}

export function FoundWriting({ found }: { found: readonly Writing[] }): ReactNode {
  return found.map(({ title, text }, index) => (
    <article key={index} className={styles.writing} aria-label={title}>
      <h2>
        <bdi>{title}</bdi>
      </h2>
      <p dir="auto">{text}</p>
    </article>
  ));
}
