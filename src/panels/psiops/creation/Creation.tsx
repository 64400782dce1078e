import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isUnfinished, progressOf } from '../../../rules/psiops/creation';
import type { Command } from '../../../rules/psiops/play';
import { today } from '../../../store/today';
import { Button } from '../../../ui/Button';
import { Hint } from '../../../ui/Layout';
import { NoticeBar } from '../../common/NoticeBar';
import { RollTray } from '../../common/RollTray';
import { useTrays } from '../../common/trays';
import { Owed } from '../play/Owed';
import { useOperative } from '../use-operative';
import styles from './Creation.module.css';
import { STEPS, type CreationStep } from './steps';

/** The nine steps. Every choice is a command on a stored sheet, so a half-made operative survives a reload. */
export function Creation(): ReactNode {
  const { sheet, dispatch, dismiss } = useOperative();
  const { open, onTop } = useTrays();
  const progress = progressOf(sheet);
  const isOpen = ({ part }: CreationStep): boolean => part !== undefined && isUnfinished(sheet, part);
  const [index, setIndex] = useState(() => (STEPS.some(isOpen) ? STEPS.findIndex(isOpen) : STEPS.length - 1));
  const step = STEPS[index] ?? STEPS[0];
  const count = step.part && progress[step.part];
  const finish: Command = { type: 'finishCreation', today: today() };

  function goTo(next: number): void {
    dismiss();
    setIndex(next);
  }

  const rollTheRest = (
    <RollTray title="Roll the rest" command={{ ...finish, rollTheRest: true }}>
      <Hint>The dice settle whatever you have not chosen, and the operative is ready to play.</Hint>
    </RollTray>
  );

  return (
    <main className={styles.creation}>
      <ol className={styles.progress} aria-hidden>
        {STEPS.map((each, position) => (
          <li
            key={each.title}
            data-here={position === index}
            data-done={each.part ? !isOpen(each) : position < index}
          />
        ))}
      </ol>
      <div key={index} className={styles.step}>
        <div className={styles.heading}>
          <h2>
            <small>
              Step {index + 1} of {STEPS.length}
            </small>{' '}
            {step.title}
          </h2>
          {count && count.needs > 1 && (
            <span>
              {count.has} of {count.needs}
            </span>
          )}
          {count && !isOpen(step) && <Check size={22} role="img" aria-label="Done" />}
        </div>
        <Hint>{step.hint}</Hint>
        <step.Body wanted={isOpen(step)} />
      </div>
      <div className={styles.footer}>
        <NoticeBar />
        {onTop && <Owed />}
        <div className={styles.buttons}>
          {index > 0 && <Button onClick={() => goTo(index - 1)}>Back</Button>}
          <Button onClick={() => open(rollTheRest)}>Roll the rest</Button>
          {index < STEPS.length - 1 ? (
            <Button look="primary" onClick={() => goTo(index + 1)}>
              Next
            </Button>
          ) : (
            <Button look="primary" onClick={() => dispatch(finish)}>
              Finish
            </Button>
          )}
        </div>
      </div>
    </main>
  );
}
