import { useMemo, type ReactNode } from 'react';
import type { BookEntry } from '../../rules/core/book/entries';
import { readList, type ListedLine, type ListField, type PaperField } from '../../rules/core/importer/paper';
import { countedName } from '../../rules/core/sheet/entries';
import { Field } from '../../ui/controls/Field';
import { optionsOf, Segmented } from '../../ui/controls/Segmented';
import { Select } from '../../ui/controls/Select';
import { Banner, Hint } from '../../ui/layout/Layout';
import styles from './PaperPage.module.css';
import { Lines } from './Lines';
import { listed } from '../../rules/core/sheet/numbers';

interface PaperBoxProps {
  field: PaperField;
  text: string;
  /** The number that it has if it is left alone. */
  usual: number;
  book: readonly BookEntry[];
  problem?: string;
  isFirstProblem: boolean;
  onChange: (text: string) => void;
}

function understood({ shelf }: ListField, read: ListedLine): ReactNode {
  if ('cause' in read) return <mark>{`Cannot be read: ${read.line.slice(0, 60)}. ${read.cause}`}</mark>;
  const { fields, fromBook, unread } = read;
  const { detail, guessed = [] } = shelf.copyOf(unread ? { ...fields, note: '' } : fields) ?? {};
  const doubts = [
    guessed.length > 0 && `${listed(guessed).toLowerCase()} guessed`,
    unread && `only a note: “${unread.replaceAll('\n', ', ')}”`,
  ].filter(Boolean);
  return (
    <>
      <b>{countedName({ name: fields.name, quantity: Number(fields.quantity) })}</b>
      {[fromBook && 'from your book', detail].map((part) => part && ` · ${part}`)}{' '}
      {doubts.length > 0 && <mark>({doubts.join('; ')})</mark>}
      {unread && ' Another thing needs a line of its own.'}
    </>
  );
}

/** Shows how each line is understood, usual figures and all, as it is typed. */
function Understood({
  field,
  text,
  book,
}: { field: ListField } & Pick<PaperBoxProps, 'text' | 'book'>): ReactNode {
  const lines = useMemo(
    () => readList(field, text, book).map((read) => understood(field, read)),
    [field, text, book],
  );
  return lines.length > 0 && <Lines lines={lines} />;
}

const MOST_SEGMENTS = 5;

function Control({ field, text, usual, book, onChange }: PaperBoxProps): ReactNode {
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
          <Understood field={field} text={text} book={book} />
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
