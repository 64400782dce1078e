import { useRef, useState, type ReactNode, type Ref } from 'react';
import type { Career } from '../../../rules/core/career/career';
import { chaptersOf, debriefOf, debriefText, type Debrief } from './debrief';
import { Button, Toggle } from '../../../ui/controls/Button';
import { MessageBanner, type Message } from '../../../ui/display/Message';
import { Hint, Pairs, Wrap } from '../../../ui/layout/Layout';
import { SheetTray } from '../frame/trays';
import { CopyButton } from '../journal/CopyButton';
import { useNotes, useSheetState } from '../open-character';
import { deliver, offersSharing } from '../sharing/deliver';
import { Paper, PaperLines, PaperPart } from './Paper';
import styles from './Paper.module.css';
import { pictureOf } from './paper-picture';
import { useTallies } from './use-tallies';

export const WRITE_UP = 'For the record';
export const writeUpId = (number: number): string => `write-up-${number}`;

const PNG = { extension: 'png', type: 'image/png' };

interface DebriefPaperProps {
  debrief: Debrief;
  /** The character's name, for a page that will be seen away from their sheet. */
  character?: string;
  isCounting: boolean;
  ref?: Ref<HTMLElement>;
  children: ReactNode;
}

export function DebriefPaper({
  debrief,
  character,
  isCounting,
  ref,
  children,
}: DebriefPaperProps): ReactNode {
  const { heading, name, dates, stamp, lines, isFatal } = debrief;
  const kind = [character ?? 'Debrief', name !== heading && heading].filter(Boolean).join(' · ');
  return (
    <Paper ref={ref} label="Debrief" kind={kind} stamp={stamp} tone="bad" isMemorial={isFatal}>
      <h3 className={styles.title} dir="auto">
        {name}
      </h3>
      <PaperPart title={dates}>
        <PaperLines lines={isCounting ? [...lines, 'Counting…'] : lines} />
      </PaperPart>
      {children && <PaperPart>{children}</PaperPart>}
    </Paper>
  );
}

/** Shows exactly what will be shared. */
export function ShareDebriefTray({ career, number }: { career: Career; number: number }): ReactNode {
  const { sheet, timeline } = useSheetState();
  const { name: character } = timeline.record.summary;
  const tallies = useTallies(career);
  const note = useNotes().datedNotes.find(({ id }) => id === writeUpId(number));
  const paper = useRef<HTMLElement>(null);
  const [withWords, setWithWords] = useState(true);
  const [message, setMessage] = useState<Message | null>(null);
  const chapter = chaptersOf(career, sheet, tallies).find((each) => each.number === number);
  if (!chapter) return <SheetTray title="Share the debrief">It is no longer on the record.</SheetTray>;
  const debrief = debriefOf(career, chapter, tallies);
  const written = (debrief.words ?? note?.text ?? '').trim();
  const words = withWords ? written : '';
  const lines = [...debrief.lines, ...(debrief.reward ? [`Gained: ${debrief.reward.title}`] : [])];

  async function sendPicture(): Promise<void> {
    const file = paper.current && (await pictureOf(paper.current));
    if (!file)
      return setMessage({
        text: 'This browser could not make the picture. Copy the text instead.',
        tone: 'warn',
      });
    const parcel = { file, name: `${character} ${debrief.name}`, what: 'The picture', kind: PNG };
    await deliver(parcel, offersSharing() ? 'share' : 'download', setMessage);
  }

  const footer = (
    <>
      <MessageBanner message={message} onDismiss={() => setMessage(null)} />
      <Pairs>
        <CopyButton label="Copy as text" text={() => debriefText(character, debrief, words)} />
        <Button look="primary" onClick={sendPicture}>
          As a picture
        </Button>
      </Pairs>
    </>
  );
  return (
    <SheetTray title="Share the debrief" footer={footer}>
      <DebriefPaper ref={paper} debrief={{ ...debrief, lines }} character={character} isCounting={!tallies}>
        {words && (
          <>
            <small>{WRITE_UP}</small>
            <PaperLines lines={[words]} />
          </>
        )}
      </DebriefPaper>
      <Hint>Only this page is shared. Your notes, handouts and private rolls are not.</Hint>
      {written && (
        <Wrap>
          <Toggle on={withWords} onChange={setWithWords}>
            With my own words
          </Toggle>
        </Wrap>
      )}
    </SheetTray>
  );
}
