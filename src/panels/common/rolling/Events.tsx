import type { ReactNode } from 'react';
import { COMPANY } from '../../../rules/core/career/career';
import { UNTOLD } from '../../../rules/core/dice/dice';
import type { EventOf, GameEvent, ShownDie, ShownModifier } from '../../../rules/core/engine/events';
import { signed } from '../../../rules/core/sheet/numbers';
import { dieText } from '../../../rules/core/text/event-text';
import { Die } from '../../../ui/display/Die';
import { useTrays } from '../frame/use-trays';
import { ReferenceTray } from '../later';
import styles from './Events.module.css';

function Dice({ dice, size }: { dice: readonly ShownDie[]; size: 'small' | 'large' }): ReactNode {
  return dice.map((die, index) => (
    <Die key={index} {...die} size={die.face === UNTOLD ? 'small' : size} label={dieText(die)} />
  ));
}

function Roll({ roll }: { roll: EventOf<'roll'> }): ReactNode {
  const rerolled = roll.dice.find(({ was }) => was !== undefined);
  const sources = roll.modifiers.map(({ source, effect }) => `${source} ${effect}`);
  if (rerolled) sources.push(`re-rolled ${rerolled.was} into ${rerolled.face}`);
  return (
    <div className={styles.roll}>
      <p className={styles.sum} data-pool={roll.total === null} data-many={roll.dice.length > 5}>
        <Dice dice={roll.dice} size="large" />
        {roll.total !== null && (roll.dice.length > 1 || roll.bonus !== 0) && (
          <>
            <span> {roll.bonus !== 0 && signed(roll.bonus)} = </span> <b>{roll.total}</b>
          </>
        )}
      </p>
      <p className={styles.verdict} data-tone={roll.shownAs ?? roll.grade}>
        {roll.verdict}
      </p>
      <p className={styles.sources}>{sources.join(' · ')}</p>
    </div>
  );
}

function Fact({ event }: { event: EventOf<'figure' | 'change'> }): ReactNode {
  const change = event.type === 'change' ? event : null;
  // Who was there is a list of names, which is too long to draw as large as a number.
  const isFigure = event.type === 'figure' && event.id !== COMPANY;
  return (
    <p className={styles.fact} data-figure={isFigure}>
      <span>
        <bdi>{event.label}</bdi>
        {event.why && <small> {event.why}</small>}
      </span>{' '}
      <b data-tone={change?.tone}>
        {event.type === 'figure' && event.dice && <Dice dice={event.dice} size="small" />}
        <bdi>
          {event.type === 'figure' ? event.value : [event.from, event.to].filter(Boolean).join(' → ')}
        </bdi>
      </b>
    </p>
  );
}

/** A table's row that was rolled is shown with its dice, and need not be shown again as a change. */
function withoutEchoes(events: readonly GameEvent[]): GameEvent[] {
  const rows = events.flatMap((event) => (event.type === 'figure' && event.dice ? event.value : []));
  return events.filter(
    (event) =>
      event.type !== 'change' ||
      event.from !== null ||
      !(rows.includes(event.label) || rows.includes(event.to)),
  );
}

interface EventsProps {
  events: readonly GameEvent[];
  heading?: string;
  /** For the result card; the log draws the same facts small. */
  large?: boolean;
}

export function Events({ events, heading, large }: EventsProps): ReactNode {
  if (events.length === 0) return null;
  return (
    <div className={large ? styles.large : styles.small}>
      {heading && <h3 className={styles.heading}>{heading}</h3>}
      {events.map((event, index) => event.type === 'roll' && <Roll key={index} roll={event} />)}
      {events.map(
        (event, index) =>
          event.type === 'note' && (
            <p key={index} className={styles.note}>
              {event.text}
            </p>
          ),
      )}
      {withoutEchoes(events).map(
        (event, index) =>
          (event.type === 'figure' || event.type === 'change') && <Fact key={index} event={event} />,
      )}
    </div>
  );
}

/** A roll's modifiers, each a way into the rules reference. */
export function Modifiers({ modifiers }: { modifiers: readonly ShownModifier[] }): ReactNode {
  const { open } = useTrays();
  return (
    <ul aria-label="Modifiers" className={styles.modifiers}>
      {modifiers.map(({ source, effect, tone, topic }) => (
        <li key={source + effect}>
          <button type="button" onClick={() => open(<ReferenceTray topic={topic ?? source} />)}>
            <span>{source}</span> <b data-tone={tone}>{effect}</b>
          </button>
        </li>
      ))}
    </ul>
  );
}
