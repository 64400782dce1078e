import { PenLine } from 'lucide';
import type { ComponentType, ReactNode } from 'react';
import { Button } from '../../../ui/controls/Button';
import { Fold } from '../../../ui/layout/Fold';
import { Section, Wrap } from '../../../ui/layout/Layout';
import { RemovePortrait, usePortrait } from '../dossier/Portrait';
import { SheetTray } from '../frame/trays';
import { useTrays } from '../frame/use-trays';
import { Notes } from '../journal/Notes';
import type { CareerParts } from './career-parts';
import styles from './Career.module.css';
import { FileCard } from './FileCard';
import { ServiceRecord } from './ServiceRecord';
import { useTallies } from './use-tallies';

interface DossierProps {
  parts: CareerParts;
  name: string;
  nameLabel?: string;
  /** The game's forms, which are a tap away. */
  Editor: ComponentType;
  /** The button that ends a session, in a game that has one. */
  ending?: ReactNode;
  /** What follows the service record's own rows. */
  inRecord?: ReactNode;
  children?: ReactNode;
}

/** A character's file, made to be read. */
export function Dossier({
  parts,
  name,
  nameLabel,
  Editor,
  ending,
  inRecord,
  children,
}: DossierProps): ReactNode {
  const { open } = useTrays();
  const tallies = useTallies(parts.career);
  const { photo, controls } = usePortrait();
  const edit = (): void =>
    open(
      <SheetTray title="Edit the file" size="full">
        <RemovePortrait />
        <Editor />
      </SheetTray>,
    );
  return (
    <>
      <FileCard career={parts.career} tallies={tallies} name={name} nameLabel={nameLabel} photo={photo} />
      {controls}
      <Wrap>
        <Button look="chip" icon={PenLine} onClick={edit}>
          Edit
        </Button>
        {ending}
      </Wrap>
      <ServiceRecord parts={parts}>{inRecord}</ServiceRecord>
      <Notes />
      {children}
    </>
  );
}

function Facts({ facts }: { facts: [string, string][] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {facts.map(([label, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd dir="auto">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

type Answers = Record<string, string | undefined>;

/** What the player has written about the character. What is `secret` stays folded, since this tab gets shown around. */
export function About({ told, secret }: { told: Answers; secret: Answers }): ReactNode {
  const [open, covered] = [told, secret].map((answers) =>
    Object.entries(answers).flatMap(([label, text]): [string, string][] =>
      text?.trim() ? [[label, text]] : [],
    ),
  );
  if (!open?.length && !covered?.length) return null;
  return (
    <Section title="About">
      {open && open.length > 0 && <Facts facts={open} />}
      {covered && covered.length > 0 && (
        <Fold label="Show what is private…">
          <Facts facts={covered} />
        </Fold>
      )}
    </Section>
  );
}

export function picked<Field extends string>(
  profile: Partial<Record<Field, string>>,
  ...fields: Field[]
): Answers {
  return Object.fromEntries(fields.map((field) => [field, profile[field]]));
}
