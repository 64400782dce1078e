import { X } from 'lucide';
import { useEffect, type ReactNode } from 'react';
import { Button, IconButton } from '../../../ui/controls/Button';
import { AWAY_MS, useArrival } from '../journal/away';
import { daysAgo } from '../journal/format-time';
import { useMemory } from '../memory';
import { useNotes, useSheetState } from '../open-character';
import styles from './Greeting.module.css';

/** A character with more changes than this is not a new one. */
const NEW_FOR = 12;

interface CardProps {
  label: string;
  heading: string;
  text: string;
  action?: ReactNode;
  onClose(): void;
}

function Card({ label, heading, text, action, onClose }: CardProps): ReactNode {
  return (
    <section className={styles.card} aria-label={label} data-greeting>
      <p>
        <b dir="auto">{heading}</b> <span dir="auto">{text}</span>
      </p>
      {action}
      <IconButton label="Put this away" icon={X} onClick={onClose} />
    </section>
  );
}

interface GreetingProps {
  /** What to tap first, in this game. */
  firstTap: string;
  /** Left out if the journal is in view already. */
  onJournal?: () => void;
}

/** Says who a new character is, until the first roll, or leads a player who has been away to "Last time". */
export function Greeting({ firstTap, onJournal }: GreetingProps): ReactNode {
  const { record, steps } = useSheetState().timeline;
  const note = useNotes().datedNotes.at(-1);
  const [greeted, setGreeted] = useMemory('greeted');
  const [recapped, setRecapped] = useMemory('recapped');
  const arrival = useArrival();

  const isNew = !greeted && record.revision <= NEW_FOR;
  const hasRolled = steps.some(({ dice }) => dice.length > 0);
  useEffect(() => {
    if (isNew && hasRolled) setGreeted(true);
  });

  const { name, detail } = record.summary;
  if (isNew && !hasRolled)
    return (
      <Card
        label="Welcome"
        heading={`You are ${[name, detail].filter(Boolean).join(' · ')}`}
        text={firstTap}
        onClose={() => setGreeted(true)}
      />
    );

  const last = Math.max(record.updatedAt, note?.at ?? 0);
  if (!onJournal || arrival - last < AWAY_MS || (recapped ?? 0) >= last) return null;
  function read(): void {
    setRecapped(last);
    onJournal?.();
  }
  return (
    <Card
      label="Welcome back"
      heading={`Last time, ${daysAgo(last, arrival)}`}
      text={note && last - note.at < AWAY_MS ? note.text : record.summary.status}
      action={
        <Button look="chip" tone="accent" onClick={read}>
          Catch up
        </Button>
      }
      onClose={() => setRecapped(last)}
    />
  );
}
