import type { ReactNode } from 'react';
import { UNTOLD } from '../../../../rules/core/dice/dice';
import { Die } from '../../../../ui/display/Die';
import styles from './DiceEntry.module.css';
import { Events } from '../Events';
import type { DiceWanted } from '../use-roller';

/** The real dice that are entered so far, and what they have decided. */
export function DiceEntry({ entry }: { entry: DiceWanted }): ReactNode {
  const { request, faces, groups, events } = entry;
  const decided = ['roll', 'figure'].flatMap((kind) => events.findLast(({ type }) => type === kind) ?? []);
  const told = [...(decided.length > 0 ? [] : groups), { sides: request.sides, faces }].flatMap(
    ({ sides, faces: each }) => each.filter((face) => face !== UNTOLD).map((face) => ({ sides, face })),
  );
  return (
    <div className={styles.entry}>
      <Events events={decided} />
      {request.pickUp && <p>{request.pickUp}</p>}
      <div className={styles.faces}>
        {told.map((die, index) => (
          <Die key={index} {...die} label={String(die.face)} />
        ))}
      </div>
    </div>
  );
}
