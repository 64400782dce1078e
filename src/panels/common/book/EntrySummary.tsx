import type { ReactNode } from 'react';
import type { FigureChange, ShownFigure } from '../../../rules/core/importer/review';
import { noteStart } from '../../../rules/core/sheet/entries';
import styles from './EntrySummary.module.css';

interface EntrySummaryProps {
  figures: readonly ShownFigure[];
  note?: unknown;
  /** A sentence for each thing that was not read. */
  unread?: readonly string[];
  /** For an update: what it changes, shown in place of the figures that stay. */
  changes?: readonly FigureChange[];
}

export function figureText({ text, why }: Pick<ShownFigure, 'text' | 'why'>): string {
  return text && why ? `${text} (${why})` : text || (why ?? '');
}

/** A line that the player should look at. Its label, and not only its colour, says so. */
export function Flagged({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <mark className={styles.flagged}>
      <b>{label}:</b> {children}{' '}
    </mark>
  );
}

function BeforeAndAfter({ before, after }: FigureChange): ReactNode {
  return (
    <span className={styles.change}>
      {noteStart(before ?? 'not set')} → <b>{noteStart(after ?? 'none')}</b>{' '}
    </span>
  );
}

/** An entry in a few lines: what was given, what was assumed, what was not read, and its note. */
export function EntrySummary({ figures, note, unread = [], changes }: EntrySummaryProps): ReactNode {
  const given = figures.filter(({ source }) => source === 'given');
  const assumed = figures.filter(({ source }) => source === 'assumed');
  return (
    <span className={styles.summary}>
      {changes?.map((change, index) => (
        <BeforeAndAfter key={index} {...change} />
      ))}
      {changes?.length === 0 && <span>No change </span>}
      {!changes && given.length > 0 && <span>{given.map(figureText).join(' · ')} </span>}
      {assumed.length > 0 && <Flagged label="Assumed">{assumed.map(figureText).join(' · ')}</Flagged>}
      {unread.map((cause, index) => (
        <Flagged key={index} label="Not read">
          {cause}
        </Flagged>
      ))}
      {!changes && typeof note === 'string' && note !== '' && <span dir="auto">Note: {noteStart(note)}</span>}
    </span>
  );
}
