import type { ReactNode, Ref } from 'react';
import styles from './Paper.module.css';

interface PaperProps {
  /** Its accessible name. */
  label: string;
  /** The small line above the title. */
  kind: string;
  stamp: string;
  tone: 'good' | 'warn' | 'bad';
  isMemorial?: boolean;
  /** Given for a page that is to be made a picture of. */
  ref?: Ref<HTMLElement>;
  children: ReactNode;
}

/** A page of a file, in the game's own stationery. */
export function Paper({ label, kind, stamp, tone, isMemorial, ref, children }: PaperProps): ReactNode {
  return (
    <section
      ref={ref}
      className={styles.paper}
      aria-label={label}
      data-memorial={isMemorial}
      data-flat={ref !== undefined}
    >
      <div className={styles.head}>
        <small>{kind}</small>
        <b className={styles.stamp} data-stamp={tone}>
          {stamp}
        </b>
      </div>
      {children}
    </section>
  );
}

/** A ruled-off part of the page. */
export function PaperPart({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.part}>
      {title && <small>{title}</small>}
      {children}
    </div>
  );
}

/** Each line of a player's text is a paragraph, so that it runs in its own script's direction. */
export function PaperLines({ lines }: { lines: readonly string[] }): ReactNode {
  return lines
    .flatMap((text) => text.split('\n'))
    .map((line, index) => (
      <p key={index} dir="auto">
        {line || ' '}
      </p>
    ));
}
