import type { ReactNode } from 'react';
import type { ShownTask, Traveller } from '../../../../rules/core/party/day';
import { remarksOn, shiftsOfDay, taskIn, totalsOf } from '../../../../rules/core/party/overview';
import type { Calendar } from '../../../../rules/core/party/rations';
import { shiftName } from '../../../../rules/core/party/time';
import styles from './PartyDay.module.css';

interface PartyDayProps {
  party: readonly Traveller[];
  day: Calendar;
  /** The reader's own row, whose shifts from `from` on can be tapped. */
  own?: { id: string; from: number; onPick: (shift: number) => void };
}

function TaskName({ task, isNow }: { task: ShownTask | undefined; isNow: boolean }): ReactNode {
  if (!task?.label)
    return isNow ? <span data-tone="warn">?</span> : <span className="visually-hidden">no task</span>;
  const isAlsoLookout = task.label !== 'Watch' && task.roles.includes('lookout');
  return (
    <>
      {task.label}
      {task.isDone ? isAlsoLookout && <small> + watch</small> : <small> planned</small>}
    </>
  );
}

function Grid({ party, day: { shift }, own }: PartyDayProps): ReactNode {
  const shifts = shiftsOfDay(shift);
  const when = (each: number): string => ['past', 'now', 'later'][Math.sign(each - shift) + 1] ?? '';
  return (
    <table className={styles.grid} aria-label="The party’s tasks">
      <thead>
        <tr>
          <th scope="col">
            <span className="visually-hidden">Who</span>
          </th>
          {shifts.map((each) => (
            <th key={each} scope="col" aria-current={each === shift ? 'time' : undefined}>
              {shiftName(each)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {party.map(({ id, name, day }) => (
          <tr key={id}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            {shifts.map((each) => {
              const task = taskIn(day, each);
              const label = <TaskName task={task} isNow={each === shift} />;
              const canPick = own?.id === id && each >= own.from && !task?.isDone;
              return (
                <td key={each} data-when={when(each)}>
                  {canPick ? (
                    <button type="button" onClick={() => own.onPick(each)}>
                      <span className="visually-hidden">Plan the {shiftName(each).toLowerCase()}: </span>
                      {task?.label ? label : '+'}
                    </button>
                  ) : (
                    label
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Who does what in each of today's shifts, what the party has, and what it should see to. */
export function PartyDay(props: PartyDayProps): ReactNode {
  const { party, day } = props;
  const { food, water, fuel, hexes } = totalsOf(party, day.shift);
  const remarks = remarksOn(party, day);
  return (
    <>
      <Grid {...props} />
      <ul className={styles.stores} aria-label="The party has">
        {Object.entries({ food, water, liters: fuel, 'hexes today': hexes }).map(([label, amount]) => (
          <li key={label}>
            <b>{amount}</b> {label}
          </li>
        ))}
      </ul>
      {remarks.length > 0 && (
        <ul className={styles.remarks} aria-label="This shift">
          {remarks.map(({ text, isWarning }, index) => (
            <li key={index} data-tone={isWarning ? 'warn' : undefined}>
              {text}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
