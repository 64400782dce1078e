import type { ReactNode } from 'react';
import type { GameEvent } from '../../../rules/core/engine/events';
import { Die } from '../../../ui/display/Die';
import { Hint, Section } from '../../../ui/layout/Layout';
import { gistOf, tellingDice } from '../rolling/gist';
import styles from './Feed.module.css';
import { useTable, type AtTable } from './session';

const MOST_LINES = 40;
const MARKS = { failure: '✗', partial: '~', success: '✓', critical: '✓✓', none: '' };
const STRUCK = { undone: 'taken back', amended: 'changed' };

export function Verdict({ events, brief }: { events: readonly GameEvent[]; brief?: boolean }): ReactNode {
  const roll = events.find((event) => event.type === 'roll');
  if (!roll) return !brief && <b>{events.find((event) => event.type === 'figure')?.value}</b>;
  return (
    <b data-tone={roll.shownAs ?? roll.grade}>
      {brief ? (roll.total ?? MARKS[roll.grade ?? 'none']) : `${roll.total ?? ''} ${roll.verdict}`}
    </b>
  );
}

export function Feed({ session }: AtTable): ReactNode {
  const feed = useTable(session, 'feed');
  return (
    <Section title="Rolls">
      {feed.length === 0 && <Hint>Everyone’s rolls show here as they are made.</Hint>}
      <ol aria-label="Rolls" className={styles.feed}>
        {feed.slice(0, MOST_LINES).map(({ seat, id, name, title, events, struck }) => (
          <li key={seat + id} data-struck={struck}>
            <span className={styles.dice}>
              {tellingDice(events).map((die, index) => (
                <Die key={index} {...die} size="small" />
              ))}
            </span>
            <span className={styles.words}>
              <span>
                <bdi>{name}</bdi>: <bdi>{title}</bdi>
              </span>{' '}
              <small dir="auto">
                {[struck && STRUCK[struck], struck !== 'undone' && gistOf(events)]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </span>{' '}
            <Verdict events={events} />
          </li>
        ))}
      </ol>
    </Section>
  );
}
