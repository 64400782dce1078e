import { dequal } from 'dequal/lite';
import { Pencil } from 'lucide';
import { useState, type ReactNode } from 'react';
import { EntrySummary, Flagged } from '../../panels/common/book/EntrySummary';
import type { PlannedEntry } from '../../rules/core/importer/book-plan';
import { unreadIn, type FieldValues } from '../../rules/core/importer/imported';
import { changesFrom } from '../../rules/core/importer/review';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/display/Icon';
import { Section } from '../../ui/layout/Layout';
import { Row } from '../../ui/layout/Row';
import { EntryFormTray } from './EntryFormTray';
import { QuestionBox } from './QuestionBox';
import type { Correcting } from './use-corrections';

export interface EntriesProps extends Correcting {
  game: string;
  entries: readonly PlannedEntry[];
  /** The stored entry that one changes, if it changes any. */
  storedOf?: (entry: PlannedEntry) => PlannedEntry['base'];
  /** Where an entry is in its source, such as "Row 6". */
  originOf?: (entry: PlannedEntry) => string | undefined;
  /** More controls for an entry's form. */
  controlsFor?: (entry: PlannedEntry) => ReactNode;
}

const PAGE = 12;

const isAnswer = (values: FieldValues, corrections: FieldValues = {}): boolean =>
  Object.entries(values).every(([id, value]) => dequal(corrections[id], value));

export function openQuestions({
  entries,
  corrections,
}: Pick<EntriesProps, 'entries' | 'corrections'>): number {
  return entries.flatMap(({ key, reviewed }) =>
    reviewed.questions.filter(
      ({ choices }) => !choices.some(({ values }) => isAnswer(values, corrections[key])),
    ),
  ).length;
}

function EntryRow({
  entry,
  onOpen,
  ...props
}: EntriesProps & { entry: PlannedEntry; onOpen: (key: string) => void }): ReactNode {
  const { key, reviewed } = entry;
  const { fields, figures, unread, questions, problem } = reviewed;
  const [stored, origin] = [props.storedOf?.(entry), props.originOf?.(entry)];
  const detail = (
    <>
      {problem && <Flagged label="Left out">{problem}</Flagged>}
      <EntrySummary
        figures={figures}
        note={fields.note}
        unread={unread.map((cause) => (origin ? `${origin}: ${cause}` : cause))}
        changes={stored && changesFrom(stored, reviewed)}
      />
    </>
  );
  return (
    <>
      <Row
        verb="Edit"
        title={fields.name || 'No name'}
        detail={detail}
        badge={<Icon of={Pencil} size={16} />}
        onClick={() => onOpen(key)}
      />
      {questions.map(({ text, choices }) => (
        <QuestionBox
          key={text}
          text={`${fields.name}: ${text}`}
          options={choices.map(({ label, values }) => ({ label, value: values }))}
          isChosen={(values) => isAnswer(values, props.corrections[key])}
          onChoose={(values) => props.correct(key, values)}
        />
      ))}
    </>
  );
}

/** Draws only the first few, so that thousands of rows are as quick as ten. */
function Group({
  title,
  entries,
  ...props
}: EntriesProps & { title: string; onOpen: (key: string) => void }): ReactNode {
  const [most, setMost] = useState(PAGE);
  return (
    <Section title={title} aside={entries.length.toLocaleString('en')}>
      {entries.slice(0, most).map((entry) => (
        <EntryRow key={entry.key} entry={entry} entries={entries} {...props} />
      ))}
      {entries.length > most && (
        <Button onClick={() => setMost(most * 4)}>
          Show more of these {entries.length.toLocaleString('en')}
        </Button>
      )}
    </Section>
  );
}

const TO_CHECK = 'To check';

/** An entry stays among those to check once it has been corrected, so that nothing moves under a finger. */
function groupOf({ imported, reviewed }: PlannedEntry): string {
  const { questions, unread, problem, kind } = reviewed;
  const count = questions.length + unread.length + unreadIn(imported.fields).length;
  return count > 0 || problem ? TO_CHECK : kind.title;
}

/** The entries of any import, those that need a look first. A tap opens one in its ordinary form. */
export function PreviewEntries(props: EntriesProps): ReactNode {
  const { game, entries, corrections, correct, controlsFor } = props;
  const [openKey, setOpenKey] = useState<string | null>(null);
  const opened = entries.find(({ key }) => key === openKey);
  const groups = new Map<string, PlannedEntry[]>([[TO_CHECK, []]]);
  for (const entry of entries) {
    const title = groupOf(entry);
    if (!groups.get(title)?.push(entry)) groups.set(title, [entry]);
  }
  return (
    <>
      {[...groups].map(
        ([title, some]) =>
          some.length > 0 && (
            <Group key={title} {...props} title={title} entries={some} onOpen={setOpenKey} />
          ),
      )}
      {opened && (
        <EntryFormTray
          game={game}
          reviewed={opened.reviewed}
          typedName={corrections[opened.key]?.name}
          onChange={(change) => correct(opened.key, change)}
          onClose={() => setOpenKey(null)}
        >
          {controlsFor?.(opened)}
        </EntryFormTray>
      )}
    </>
  );
}
