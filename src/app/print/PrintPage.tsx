import { useEffect, useState, type ReactNode } from 'react';
import type { GameModule } from '../../panels/common/game-module';
import { sheetPath } from '../../panels/common/routes';
import { useNotes, useSheetState } from '../../panels/common/session';
import type { Printout } from '../../rules/core/text/printout';
import { today } from '../../store/today';
import { Button } from '../../ui/Button';
import { goTo } from '../../ui/history';
import { listingOf } from '../games';
import styles from './PrintPage.module.css';

/** Keeps the sheet to two pages. A backup has the rest. */
const MOST_NOTES = 2000;
const MOST_IN_A_LINE = 320;

const clip = (text: string, most: number): string => (text.length > most ? `${text.slice(0, most)}…` : text);

export function PrintPage({ module }: { module: GameModule }): ReactNode {
  const { id, sheet, timeline } = useSheetState();
  const { notes, portrait } = useNotes();
  const { summary, game } = timeline.record;
  const [printout, setPrintout] = useState<Printout | null>(null);
  useEffect(
    () => void module.printout().then((loaded) => setPrintout(loaded.printout(sheet))),
    [module, sheet],
  );
  if (!printout) return null;

  return (
    <main className={styles.page}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard has to be able to scroll it */}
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
          {printout.sections
            .filter(({ lines }) => lines.length > 0)
            .map(({ title, lines }) => (
              <section key={title}>
                <h2>{title}</h2>
                {lines.map(({ label, text = '' }, index) => (
                  <p key={index}>
                    <b dir="auto">{label}</b> <bdi>{clip(text, MOST_IN_A_LINE)}</bdi>
                  </p>
                ))}
              </section>
            ))}
        </div>
        <section className={styles.notes}>
          <h2>Notes</h2>
          <p dir="auto">{clip(notes.replaceAll(/\s*\n\s*/g, ' ¶ '), MOST_NOTES)}</p>
        </section>
      </div>
      <div className={styles.buttons}>
        <Button onClick={() => goTo(sheetPath(id), { replace: true })}>Back to the sheet</Button>
        <Button look="primary" onClick={() => window.print()}>
          Print
        </Button>
      </div>
    </main>
  );
}
