import type { ReactNode } from 'react';
import { diceNotation } from '../../../rules/core/dice/dice';
import { Button } from '../../../ui/controls/Button';
import { Die } from '../../../ui/display/Die';
import { Hint } from '../../../ui/layout/Layout';
import styles from './DiceEntry.module.css';
import { Events } from './Events';
import type { DiceWanted } from './use-roller';

/** Asks for a group of real dice, and shows the faces entered so far. */
export function DiceEntry({ entry, onBack }: { entry: DiceWanted; onBack: () => void }): ReactNode {
  const { request, faces, groups, events } = entry;
  const { label, sides, count } = request;
  return (
    <div className={styles.entry}>
      <Events events={events.filter(({ type }) => type === 'roll' || type === 'figure').slice(-1)} />
      <p aria-live="polite">
        <b>{label}:</b> roll {diceNotation(request)} and tap{' '}
        {count > 1 ? `die\u00a0${faces.length + 1}\u00a0of\u00a0${count}` : 'its face'}.
      </p>
      {sides === 3 && <Hint>With a D6: 1–2 is 1, 3–4 is 2, 5–6 is 3.</Hint>}
      <div className={styles.faces}>
        {Array.from({ length: count }, (_, index) => {
          const face = faces[index];
          return face ? (
            <Die key={index} sides={sides} face={face} label={String(face)} />
          ) : (
            <i key={index} />
          );
        })}
      </div>
      <Button look="chip" onClick={onBack}>
        {faces.length + groups.length > 0 ? 'Correct the last die' : 'Cancel'}
      </Button>
    </div>
  );
}

export function Keypad({
  sides,
  onFace,
}: {
  sides: number;
  onFace: (face: number, side: 'left' | 'right') => void;
}): ReactNode {
  return (
    <div className={styles.keypad} data-repeats role="group" aria-label="Faces">
      {Array.from({ length: sides }, (_, index) => (
        <button
          key={index}
          type="button"
          aria-label={String(index + 1)}
          onClick={({ clientX }) => onFace(index + 1, clientX < innerWidth / 2 ? 'left' : 'right')}
        >
          <Die sides={sides} face={index + 1} />
        </button>
      ))}
    </div>
  );
}
