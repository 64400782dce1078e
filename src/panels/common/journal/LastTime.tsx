import type { ReactNode } from 'react';
import * as v from 'valibot';
import { isUnfinished } from '../../../rules/core/engine/offers';
import { clocksSchema } from '../../../rules/core/sheet/clocks';
import { plural } from '../../../rules/core/sheet/numbers';
import { isOwed } from '../../../rules/core/sheet/owed';
import type { SheetState } from '../../../store/open/sheet-store';
import { useMemory } from '../memory';
import { useNotes, useOpenCharacter, useSheetState } from '../open-character';
import { daysAgo } from './format-time';
import styles from './Journal.module.css';
import { isNote, isRoll, type Item } from './log/lines';
import { netChanges } from '../../../rules/core/engine/net-changes';
import { changeText } from './log/change-text';

const MOST_CHANGES = 10;
const hasClocks = v.object({ clocks: clocksSchema });

function stillOpen({ game, sheet, result }: SheetState): string[] {
  const clocks = v.is(hasClocks, sheet)
    ? sheet.clocks.filter(({ filled, segments }) => filled < segments)
    : [];
  const readings = game.readings(sheet);
  return [
    ...(result && isUnfinished(result) ? [`Finish the roll for ${result.title}`] : []),
    ...new Set(readings.filter(isOwed).map(({ label }) => label)),
    ...readings
      .filter(({ underWay }) => underWay)
      .map(({ label, value }) => (String(value).startsWith(label) ? String(value) : `${label} ${value}`)),
    ...game.summarize(sheet).conditions,
    ...clocks.map(({ name, filled, segments }) => `${name} at ${filled} of ${segments}`),
  ];
}

/** Sums up the last sitting, whose items are newest first. */
export function LastTime({ sitting }: { sitting: readonly Item[] }): ReactNode {
  const { now } = useOpenCharacter();
  const state = useSheetState();
  const { datedNotes } = useNotes();
  const [halfEntered = []] = useMemory('halfEntered');
  const [latest] = sitting;
  if (!latest) return null;

  const entries = sitting.flatMap((item) => (isNote(item) || item.creating || item.struck ? [] : item));
  const changes = netChanges(entries)
    .filter((change) => !isOwed(change))
    .toSorted((a, b) => Number(b.tone === 'bad') - Number(a.tone === 'bad'));
  const notes = datedNotes.filter(
    (note) => !note.handout && sitting.some((item) => isNote(item) && item.id === note.id),
  );
  const open = [...halfEntered.map(({ title }) => `Enter the dice for ${title}`), ...stillOpen(state)];
  return (
    <section className={styles.lastTime} aria-label="Last time">
      <header>
        <h2>Last time</h2> {daysAgo(latest.at, now())} · {plural(entries.filter(isRoll).length, 'roll')}
      </header>
      {notes.map(({ id, text }) => (
        <blockquote key={id} dir="auto">
          {text}
        </blockquote>
      ))}
      {changes.length > 0 && (
        <p>
          <b>Changed</b>{' '}
          {changes.slice(0, MOST_CHANGES).map((change, index) => (
            <span key={index}>
              {index > 0 && ' · '}
              <bdi data-tone={change.tone}>{changeText(change)}</bdi>
            </span>
          ))}
          {changes.length > MOST_CHANGES && ` · ${changes.length - MOST_CHANGES} more`}
        </p>
      )}
      <p>
        <b>Still open</b> {open.join(' · ') || 'Nothing'}
      </p>
    </section>
  );
}
