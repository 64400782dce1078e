import { Icon } from '../../../ui/display/Icon';
import { Check } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/core/engine/game';
import { today } from '../../../store/today';
import { Button } from '../../../ui/controls/Button';
import { Banner, Hint, Wrap } from '../../../ui/layout/Layout';
import { NoticeBar } from '../frame/NoticeBar';
import { useTrays } from '../frame/use-trays';
import { Waiting } from '../frame/Waiting';
import { useSheetState } from '../open-character';
import { RollTray } from '../rolling/RollTray';
import styles from './CreationSteps.module.css';

export interface CreationStep {
  title: string;
  hint: string;
  body: ReactNode;
  /** Left out for a step that has nothing that must be chosen. */
  done?: boolean;
  /** How far along it is, such as "1 of 2". */
  progress?: string;
  /** Where it departs from the rules. */
  warnings?: readonly string[];
}

interface CreationStepsProps<C> {
  steps: readonly CreationStep[];
  finish: C;
}

/** Guided creation. Every choice is a command on a stored sheet, so a half-made character survives a reload. */
export function CreationSteps<C extends Command = never>({
  steps,
  finish,
}: CreationStepsProps<NoInfer<C>>): ReactNode {
  const { game, dispatch, dismiss } = useSheetState();
  const { open, askedForDice } = useTrays();
  const last = steps.length - 1;
  const [index, setIndex] = useState(() => {
    const firstOpen = steps.findIndex(({ done }) => done === false);
    return firstOpen < 0 ? last : firstOpen;
  });
  const step = steps[index];
  const unfinished = steps.slice(0, last).filter(({ done }) => done === false);
  if (!step) return null;

  function goTo(next: number): void {
    dismiss();
    setIndex(next);
  }

  const rollTheRest = (
    <RollTray<Command> title="Roll the rest" command={game.quickStart(today())}>
      <Hint>The dice settle whatever you have not chosen, and the character is ready to play.</Hint>
    </RollTray>
  );

  return (
    <main className={styles.creation}>
      <ol className={styles.progress} aria-hidden>
        {steps.map(({ title, done }, position) => (
          <li key={title} data-here={position === index} data-done={done ?? position < index} />
        ))}
      </ol>
      <div key={index} className={styles.step}>
        <div className={styles.heading}>
          <h2>
            <small>
              Step {index + 1} of {steps.length}
            </small>{' '}
            {step.title}
          </h2>
          <span>{step.progress}</span>
          {step.done && !step.warnings?.length && <Icon of={Check} size={22} label="Done" />}
        </div>
        <Hint>{step.hint}</Hint>
        {step.body}
      </div>
      <div className={styles.footer}>
        <NoticeBar />
        {step.warnings && step.warnings.length > 0 && (
          <Banner role="status">{step.warnings.join(' ')}</Banner>
        )}
        {index === last && unfinished.length > 0 && (
          <Wrap>
            <Hint>Still open:</Hint>
            {unfinished.map((each) => (
              <Button key={each.title} look="chip" onClick={() => goTo(steps.indexOf(each))}>
                {each.title}
              </Button>
            ))}
          </Wrap>
        )}
        <Waiting />
        <div className={styles.buttons}>
          {index > 0 && <Button onClick={() => goTo(index - 1)}>Back</Button>}
          <Button onClick={() => open(rollTheRest)}>Roll the rest</Button>
          <Button
            key={String(index === last)}
            look={step.done === false && index < last ? 'plain' : 'primary'}
            onClick={() => (index < last ? goTo(index + 1) : askedForDice(finish) || dispatch(finish))}
          >
            {index < last ? 'Next' : 'Finish'}
          </Button>
        </div>
      </div>
    </main>
  );
}
