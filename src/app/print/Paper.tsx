import type { ReactNode } from 'react';
import { useNotes, useSheetState } from '../../panels/common/open-character';
import { sum } from '../../rules/core/sheet/numbers';
import type { PrintedSection, Printout } from '../../rules/core/text/printout';
import { today } from '../../store/today';
import { listingOf } from '../games';
import styles from './PrintPage.module.css';

const CHARACTERS_IN_A_ROW = 60;
const ROWS_KEPT_TOGETHER = 8;

/** A short section is kept in one piece. A longer one flows on, so that it leaves no gap and fits any page. */
function isShort({ lines }: PrintedSection): boolean {
  const rows = lines.flatMap(({ label, text = '' }) => `${label} ${text}`.split('\n'));
  return sum(rows.map((row) => Math.ceil(row.length / CHARACTERS_IN_A_ROW) || 1)) <= ROWS_KEPT_TOGETHER;
}

function Section({ section }: { section: PrintedSection }): ReactNode {
  return (
    <section className={isShort(section) ? styles.short : undefined}>
      <h2>{section.title}</h2>
      {section.lines.map(({ label, text }, index) => (
        <p key={index}>
          <b dir="auto">{label}</b>
          {label && ' '}
          <bdi>{text}</bdi>
        </p>
      ))}
    </section>
  );
}

/** The open character as it goes on paper, on as many pages as that takes. */
export function Paper({ printout }: { printout: Printout }): ReactNode {
  const { summary, game } = useSheetState().timeline.record;
  const { notes, portrait } = useNotes();
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard has to be able to scroll it
    <div className={styles.paper} tabIndex={0}>
      <header>
        {portrait && <img src={portrait} alt="" />}
        <h1 dir="auto">{summary.name}</h1>
        <p>
          {listingOf(game)?.title} · <bdi>{summary.status}</bdi> · {today()}
        </p>
      </header>
      <dl className={styles.figures}>
        {printout.figures.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div className={styles.columns}>
        {printout.sections.map(
          (section) => section.lines.length > 0 && <Section key={section.title} section={section} />,
        )}
      </div>
      <section className={styles.notes}>
        <h2>Notes</h2>
        <p dir="auto">{notes}</p>
      </section>
    </div>
  );
}
