import { Award, Brain, HeartPulse, Share2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Reward } from '../../../rules/core/career/career';
import { chaptersOf, debriefOf, type Debrief } from './debrief';
import type { Command } from '../../../rules/core/engine/game';
import { Button } from '../../../ui/controls/Button';
import { Icon } from '../../../ui/display/Icon';
import { CommandField } from '../dossier/CommandField';
import { useTrays } from '../frame/use-trays';
import { datelineOf } from '../journal/NoteLine';
import { NotesField } from '../journal/NotesField';
import { useNotes, useOpenCharacter, useSheetState } from '../open-character';
import type { CareerParts } from './career-parts';
import styles from './Career.module.css';
import { DebriefPaper, ShareDebriefTray, WRITE_UP, writeUpId } from './ShareDebriefTray';
import { useTallies } from './use-tallies';

function WriteUp({ parts, debrief }: { parts: CareerParts; debrief: Debrief }): ReactNode {
  const { now } = useOpenCharacter();
  const { number, chapter, words = '' } = debrief;
  const note = useNotes().datedNotes.find(({ id }) => id === writeUpId(number));
  const [at] = useState(now);
  const field = { label: WRITE_UP, lines: 1, placeholder: 'What happened, in a few lines' };
  if (parts.writeUp)
    return <CommandField<Command> {...field} value={words} command={parts.writeUp.bind(null, number)} />;
  return <NotesField {...field} of={note ? datelineOf(note) : { id: writeUpId(number), at, chapter }} />;
}

const ICONS = { talent: Brain, health: HeartPulse, other: Award };

function Moment({ reward: { kind, lead, title, text } }: { reward: Reward }): ReactNode {
  return (
    <section className={styles.moment} aria-label="Advance">
      <p>{lead}</p>
      <Icon of={ICONS[kind]} size={44} />
      <b dir="auto">{title}</b>
      {text && <p>{text}</p>}
    </section>
  );
}

/** A finished mission or session. With no `number`, it is the latest. */
export function DebriefView({ parts, number }: { parts: CareerParts; number?: number }): ReactNode {
  const { career } = parts;
  const { sheet } = useSheetState();
  const { open } = useTrays();
  const tallies = useTallies(career);
  const chapter = chaptersOf(career, sheet, tallies).findLast(
    (each) => each.number === (number ?? each.number),
  );
  if (!chapter) return null;
  const debrief = debriefOf(career, chapter, tallies);
  return (
    <>
      <DebriefPaper debrief={debrief} isCounting={!tallies}>
        <WriteUp key={chapter.number} parts={parts} debrief={debrief} />
      </DebriefPaper>
      {debrief.reward && <Moment reward={debrief.reward} />}
      <Button
        icon={Share2}
        onClick={() => open(<ShareDebriefTray career={career} number={chapter.number} />)}
      >
        Share the debrief
      </Button>
    </>
  );
}
