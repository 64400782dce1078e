import type { ReactNode } from 'react';
import type { Summary, Vital } from '../../../rules/core/engine/game';
import type { Teammate } from '../../../table/view';
import { Track } from '../../../ui/display/Track';
import type { Tone } from '../../../ui/display/tone';
import styles from './Card.module.css';

const UNITS = [
  ['d', 24 * 60],
  ['h', 60],
  ['min', 1],
] as const;

/** How long ago a card that is not live was last heard of. */
export function ageOf({ at }: Teammate, now: number): string {
  const minutes = (now - at) / 60_000;
  const [unit, size] = UNITS.find(([, each]) => minutes >= each) ?? [];
  return size ? `${Math.floor(minutes / size)} ${unit}` : '<1 min';
}

/** For a vital that has no maximum. */
const USUAL_PIPS = 6;

/** The share of a vital that is left, whether it counts up or down. */
function shareLeft(vital: Vital): number {
  const { value, max } = vital;
  return max ? Math.abs(Number(Boolean(vital.isHarm)) - Math.min(1, value / max)) : 1;
}

function toneOf(vital: Vital, index: number): Tone {
  if (index === 0 && shareLeft(vital) <= 1 / 3) return 'bad';
  if (vital.isHarm) return 'warn';
  return index === 0 ? 'good' : 'accent';
}

/** How urgently a teammate needs the others, by their first vital and their conditions. */
export function alarmOf({ vitals: [first], conditions, memorial }: Summary): 'bad' | 'warn' | undefined {
  if (memorial || (first && shareLeft(first) <= 1 / 3)) return 'bad';
  return conditions.length > 0 ? 'warn' : undefined;
}

export function Meter({
  vital,
  index,
  children,
}: {
  vital: Vital;
  index: number;
  children?: ReactNode;
}): ReactNode {
  const { label, value, max } = vital;
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={Math.max(value, max ?? 0)}
      aria-valuetext={max === null ? String(value) : `${value} of ${max}`}
    >
      {children}
      <Track filled={value} total={max ?? Math.max(USUAL_PIPS, value)} tone={toneOf(vital, index)} />
    </div>
  );
}

export function Card({
  teammate,
  now,
  line,
  children,
}: {
  teammate: Teammate;
  now: number;
  /** In place of who they are and their conditions. */
  line?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const { summary, isLive } = teammate;
  return (
    <div
      role="group"
      aria-label={summary.name}
      className={styles.card}
      data-live={isLive}
      data-alarm={alarmOf(summary)}
    >
      <div className={styles.heading}>
        <h3 dir="auto">{summary.name}</h3>
        <span>{isLive ? 'now' : `away, ${ageOf(teammate, now)} ago`}</span>
      </div>
      <div className={styles.vitals}>
        {summary.vitals.map((vital, index) => (
          <Meter key={index} vital={vital} index={index}>
            <p>
              {vital.label} <b>{vital.value}</b>
            </p>
          </Meter>
        ))}
      </div>
      {line ?? (
        <p dir="auto">
          {summary.detail} {summary.conditions.length > 0 && <b>{summary.conditions.join(' · ')}</b>}
        </p>
      )}
      {children}
    </div>
  );
}
