import { useMemo, type ReactNode } from 'react';
import { EntrySummary, Flagged } from '../../panels/common/book/EntrySummary';
import type { BookEntry } from '../../rules/core/book/entries';
import type { Corrections } from '../../rules/core/importer/book-plan';
import { quoted } from '../../rules/core/importer/cells';
import type { ListField, PaperField } from '../../rules/core/importer/paper';
import { readList, type ListedLine } from '../../rules/core/importer/read-paper';
import { reviewEntry } from '../../rules/core/importer/review';
import { Field } from '../../ui/controls/Field';
import { optionsOf, Segmented } from '../../ui/controls/Segmented';
import { Select } from '../../ui/controls/Select';
import { Banner, Hint } from '../../ui/layout/Layout';
import styles from './PaperPage.module.css';
import { Lines } from './Lines';

interface PaperBoxProps {
  field: PaperField;
  text: string;
  /** The number that it has if it is left alone. */
  usual: number;
  book: readonly BookEntry[];
  corrections: Corrections;
  problem?: string;
  isFirstProblem: boolean;
  onChange: (text: string) => void;
}

function understood(line: ListedLine, { holds }: ListField, corrections: Corrections): ReactNode {
  if ('cause' in line) return <Flagged label="Not read">{`${quoted(line.line)}. ${line.cause}`}</Flagged>;
  const { key, imported, base } = line;
  const { kind, fields, figures, unread } = reviewEntry(imported, {
    base,
    corrections: corrections[key],
    forSheet: true,
  });
  const origins = [kind !== holds && `under ${kind.title}`, base && 'from your book'].filter(Boolean);
  return (
    <>
      <b>{fields.name}</b> {origins.length > 0 && `(${origins.join(', ')})`}
      <EntrySummary figures={figures} note={fields.note} unread={unread} />
    </>
  );
}

/** Shows how each line is understood as it is typed. */
function Understood({
  field,
  text,
  book,
  corrections,
}: { field: ListField & { label: string } } & Pick<
  PaperBoxProps,
  'text' | 'book' | 'corrections'
>): ReactNode {
  const lines = useMemo(
    () => readList(field, text, book).map((line) => understood(line, field, corrections)),
    [field, text, book, corrections],
  );
  return lines.length > 0 && <Lines lines={lines} />;
}

const MOST_SEGMENTS = 5;

function Control({ field, text, usual, book, corrections, onChange }: PaperBoxProps): ReactNode {
  const { label } = field;
  const typed = { label, value: text, onChange };
  switch (field.kind) {
    case 'rating': {
      const options = field.steps.map((step, index) => ({
        value: String(field.lowest + index),
        label: step,
      }));
      return <Segmented captioned {...typed} options={options} value={text || String(usual)} />;
    }
    case 'choice': {
      const chosen = { ...typed, options: optionsOf(field.options), value: text || (field.options[0] ?? '') };
      return field.options.length > MOST_SEGMENTS ? (
        <Select {...chosen} />
      ) : (
        <Segmented captioned {...chosen} />
      );
    }
    case 'number':
      return <Field {...typed} inputMode="numeric" placeholder={field.fills ? 'full' : String(usual)} />;
    case 'text':
      return <Field {...typed} maxLength={field.most} lines={field.lines} />;
    case 'names':
      return <Field {...typed} lines={2} placeholder="One name a line" />;
    case 'list':
      return (
        <>
          <Field {...typed} lines={2} placeholder={field.example} />
          <Understood field={field} text={text} book={book} corrections={corrections} />
        </>
      );
  }
}

const showBox = (box: HTMLElement | null): void => box?.scrollIntoView({ block: 'center' });

export function PaperBox(props: PaperBoxProps): ReactNode {
  const { field, text, problem } = props;
  return (
    <div className={styles.box} data-kind={field.kind} ref={props.isFirstProblem ? showBox : undefined}>
      <Control {...props} />
      {field.hint && !(field.kind === 'number' && text) && <Hint>{field.hint}</Hint>}
      {problem && <Banner>{problem}</Banner>}
    </div>
  );
}
