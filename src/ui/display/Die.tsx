import type { ReactNode } from 'react';
import styles from './Die.module.css';

/** Where a D6's pips lie, on a three-by-three grid read like a page. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const OUTLINES: Record<number, string> = {
  4: '24,3 46,43 2,43',
  8: '24,2 46,24 24,46 2,24',
  10: '24,1 46,33 24,46 2,33',
  12: '24,2 46,18 38,45 10,45 2,18',
  20: '24,2 44,13 44,35 24,46 4,35 4,13',
};

interface DieProps {
  sides: number;
  /** 0 draws it blank. */
  face: number;
  dropped?: boolean;
  /** Drawn hollow, in the warning colour. */
  special?: string;
  /** Marked beneath with a bar or a cross, so that colour is not the only signal. */
  counts?: 'good' | 'bad';
  size?: 'small' | 'medium' | 'large';
  /** Left out where a parent names the die. */
  label?: string;
}

export function Die({ sides, face, dropped, special, counts, size = 'medium', label }: DieProps): ReactNode {
  const outline = OUTLINES[sides];
  const pips = outline ? undefined : PIPS[face - 1];
  return (
    <svg
      className={`${styles.die} ${styles[size]}`}
      viewBox="0 0 48 48"
      data-dropped={dropped || face === 0}
      data-special={special}
      data-counts={counts}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      {outline ? <polygon points={outline} /> : <rect x="1" y="1" width="46" height="46" rx="9" />}
      {pips?.map((cell) => (
        <circle key={cell} cx={13 + (cell % 3) * 11} cy={13 + Math.floor(cell / 3) * 11} r="4.2" />
      ))}
      {!pips && face > 0 && (
        <text x="24" y={sides === 4 ? 38 : 33}>
          {face}
        </text>
      )}
      {counts && <path d={counts === 'good' ? 'M8 54h32' : 'M18 50l12 8m0-8l-12 8'} />}
    </svg>
  );
}
