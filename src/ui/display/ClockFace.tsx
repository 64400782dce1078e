import type { ReactNode } from 'react';
import type { Tone } from './tone';

const RADIUS = 23;

function pointAt(turns: number): string {
  const angle = turns * 2 * Math.PI;
  return `${(RADIUS * Math.sin(angle)).toFixed(2)} ${(-RADIUS * Math.cos(angle)).toFixed(2)}`;
}

export function ClockFace({
  segments,
  filled,
  tone,
}: {
  segments: number;
  filled: number;
  tone: Tone;
}): ReactNode {
  return (
    <svg width="56" height="56" viewBox="-25 -25 50 50" data-tone={tone} aria-hidden>
      {Array.from({ length: segments }, (_, index) => (
        <path
          key={index}
          d={`M0 0L${pointAt(index / segments)}A${RADIUS} ${RADIUS} 0 0 1 ${pointAt((index + 1) / segments)}Z`}
          fill={index < filled ? 'var(--tone)' : 'var(--line)'}
          stroke="var(--card)"
          strokeWidth="2"
        />
      ))}
    </svg>
  );
}
