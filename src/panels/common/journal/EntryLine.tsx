import { Copy, Dot, Hand, SlidersHorizontal, UserPlus, type IconNode } from 'lucide';
import { memo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { plural } from '../../../rules/core/sheet/numbers';
import type { LogEntry } from '../../../store/types';
import { Die } from '../../../ui/display/Die';
import { Icon } from '../../../ui/display/Icon';
import { useOpenCharacter } from '../open-character';
import { Events } from '../rolling/Events';
import { gistOf, tellingDice } from '../rolling/gist';
import { accountText, CopyButton } from './CopyButton';
import { formatHour } from './format-time';
import styles from './Journal.module.css';
import { isRoll, keyOf, type Line } from './log/lines';
import { netChanges } from '../../../rules/core/engine/net-changes';
import { changeText } from './log/change-text';
import { useView } from './view';

interface OpeningProps {
  id: string;
  mark: ReactNode;
  title: ReactNode;
  detail: string;
  verdict?: ReactNode;
  children: () => ReactNode;
}

/** One line, which opens to all that it stands for. */
function Opening({ id, mark, title, detail, verdict, children }: OpeningProps): ReactNode {
  const view = useView();
  const isOpen = useStore(view, ({ opened }) => opened[id] ?? false);
  const toggle = (): void => view.setState(({ opened }) => ({ opened: { ...opened, [id]: !isOpen } }));
  return (
    <li className={styles.line}>
      <button type="button" aria-expanded={isOpen} onClick={toggle}>
        <span className={styles.mark}>{mark}</span>
        <span className={styles.words}>
          <bdi>{title}</bdi> {!isOpen && detail && <small dir="auto">{detail}</small>}
        </span>{' '}
        {verdict}
      </button>
      {isOpen && <div className={styles.whole}>{children()}</div>}
    </li>
  );
}

export const EntryLine = memo(
  function EntryLine({ entry }: { entry: LogEntry }): ReactNode {
    const { store } = useOpenCharacter();
    const { title, events, struck, at, realDice, revision } = entry;
    const roll = events.find((event) => event.type === 'roll');
    const dice = entry.creating ? [] : tellingDice(events);
    const marks = [struck && 'Undone', realDice && 'My dice'].filter(Boolean);
    return (
      <Opening
        id={keyOf(entry)}
        mark={
          dice.length > 0 ? (
            dice.map((die, index) => <Die key={index} {...die} size="small" />)
          ) : (
            <Icon of={entry.creating ? UserPlus : Dot} size={20} />
          )
        }
        title={
          <>
            {struck ? <s>{title}</s> : title}{' '}
            {realDice && (
              <>
                <Icon of={Hand} size={13} />
                <span className="visually-hidden">with my dice</span>
              </>
            )}
          </>
        }
        detail={struck ? 'Undone' : gistOf(events)}
        verdict={
          roll &&
          !struck && (
            <b className={styles.verdict} data-tone={roll.shownAs ?? roll.grade}>
              {roll.total} {roll.verdict}
            </b>
          )
        }
      >
        {() => (
          <>
            <Events events={events} />
            <p className={styles.stamp}>
              {[...marks, formatHour(at)].join(' · ')}
              {!struck && isRoll(entry) && (
                <CopyButton
                  label={`Copy entry ${revision}`}
                  icon={Copy}
                  text={() => accountText(store.getState().timeline.record.summary.name, entry)}
                />
              )}
            </p>
          </>
        )}
      </Opening>
    );
  },
  (a, b) => a.entry.id === b.entry.id && a.entry.struck === b.entry.struck,
);

export function FoldLine({ id, of, entries }: Extract<Line, { kind: 'fold' }>): ReactNode {
  const [icon, title, detail]: [IconNode, string, string] =
    of === 'creation'
      ? [UserPlus, 'Created', plural(entries.length, 'step')]
      : [
          SlidersHorizontal,
          plural(entries.length, 'change'),
          netChanges(entries).map(changeText).join(' · '),
        ];
  return (
    <Opening id={id} mark={<Icon of={icon} size={18} />} title={title} detail={detail}>
      {() => (
        <ol>
          {entries.map((entry) => (
            <EntryLine key={entry.revision} entry={entry} />
          ))}
        </ol>
      )}
    </Opening>
  );
}
