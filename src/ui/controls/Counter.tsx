import { Minus, Plus } from 'lucide';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { onDemand } from '../browser/on-demand';
import { Icon } from '../display/Icon';
import styles from './Counter.module.css';

const { NumberTray } = onDemand(() => import('./NumberTray')).components;

const KEY_STEPS: Record<string, number> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

export interface CounterProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Called at the limits too, so that the owner can say why not. */
  onStep: (by: number) => void;
  /** The value as shown, if that is not the bare number. */
  text?: string;
  /** A step up still does something at the maximum. */
  overflows?: boolean;
  /** The value is an emergency. */
  alarm?: boolean;
  look?: 'row' | 'cell' | 'vital';
  /** Reads a typed value, where that is not a whole number of steps. Null if it cannot. */
  parse?: (typed: string) => number | null;
  /** Shows the maximum too, as a vital does. */
  gauge?: boolean;
  /** A few words under a vital's track. */
  caption?: string;
  /** Drawn under a vital's number. */
  children?: ReactNode;
}

export function Counter({
  label,
  value,
  min,
  max,
  onStep,
  text,
  overflows,
  alarm,
  look = 'row',
  gauge = look === 'vital',
  caption,
  parse,
  children,
}: CounterProps): ReactNode {
  const bounded = Number.isFinite(max);
  const [typing, setTyping] = useState(false);
  // A rating that is shown as a letter or a die has no number to type.
  const type = (): void => setTyping(!/[a-z–]/i.test(text ?? ''));
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') {
      event.preventDefault();
      type();
    }
    const by = KEY_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    onStep(by);
  }

  return (
    <>
      <div className={`${styles.counter} ${styles[look]}`} data-alarm={alarm} data-repeats>
        <span className={styles.label} aria-hidden>
          {label}
        </span>
        <button
          type="button"
          className={styles.less}
          aria-label={`Decrease ${label}`}
          data-spent={value <= min}
          onClick={() => onStep(-1)}
        >
          <Icon of={Minus} size={20} />
        </button>
        <div
          className={styles.value}
          role="spinbutton"
          tabIndex={0}
          aria-label={label}
          aria-valuenow={value}
          aria-valuemin={min}
          aria-valuemax={bounded ? max : undefined}
          aria-valuetext={text}
          onKeyDown={onKeyDown}
          onClick={type}
        >
          {text ?? value}
          {gauge && bounded && <small>/{max}</small>}
          {children}
          {caption && <span className={styles.caption}>{caption}</span>}
        </div>
        <button
          type="button"
          className={styles.more}
          aria-label={`Increase ${label}`}
          data-spent={value >= max && !overflows}
          onClick={() => onStep(1)}
        >
          <Icon of={Plus} size={20} />
        </button>
      </div>
      {typing && (
        <NumberTray
          label={label}
          value={value}
          signed={min < 0}
          text={text}
          parse={parse}
          onStep={onStep}
          onClose={() => setTyping(false)}
        />
      )}
    </>
  );
}
