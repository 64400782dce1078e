import type { ReactNode } from 'react';
import type { Summary } from '../../../rules/core/engine/game';
import type { Seated } from '../../../store/table/sitting';
import { Track } from '../../../ui/display/Track';
import type { Tone } from '../../../ui/display/tone';
import styles from './Card.module.css';

const UNITS = [
  ['d', 24 * 60],
  ['h', 60],
  ['min', 1],
] as const;

/** How long ago a card that is not live was last heard of. */
export function ageOf({ at }: Seated, now: number): string {
  const minutes = (now - at) / 60_000;
  const [unit, size] = UNITS.find(([, each]) => minutes >= each) ?? [];
  return size ? `${Math.floor(minutes / size)} ${unit}` : '<1 min';
}

type Vital = Summary['vitals'][number];

/** The first vital is the one that a teammate looks for. */
function toneOf({ label, value, max }: Vital, index: number): Tone {
  if (/^(?:Stress|Damage|Fatigue|Blight)$/.test(label)) return 'warn';
  if (index > 0) return 'accent';
  return max && value <= max / 3 ? 'bad' : 'good';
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
      <Track filled={value} total={max ?? Math.max(1, value)} tone={toneOf(vital, index)} />
    </div>
  );
}

export function Card({
  teammate,
  now,
  children,
}: {
  teammate: Seated;
  now: number;
  children?: ReactNode;
}): ReactNode {
  const { summary, isLive } = teammate;
  return (
    <div role="group" aria-label={summary.name} className={styles.card} data-live={isLive}>
      <div className={styles.heading}>
        <h3 dir="auto">{summary.name}</h3>
        <span>{isLive ? 'now' : `away, as of ${ageOf(teammate, now)} ago`}</span>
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
      <p dir="auto">
        {summary.detail} {summary.conditions.length > 0 && <b>{summary.conditions.join(' · ')}</b>}
      </p>
      {children}
    </div>
  );
}
