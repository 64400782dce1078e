import { useEffect, useId, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { Tray } from '../layout/Tray';
import { Button } from './Button';
import styles from './Field.module.css';

interface NumberTrayProps {
  label: string;
  value: number;
  /** It can be negative, so a sign is part of the number. */
  signed: boolean;
  text?: string;
  parse?: (typed: string) => number | null;
  onStep: (by: number) => void;
  onClose: () => void;
}

const wholeNumber = (typed: string): number | null => (/^\d{1,9}$/.test(typed) ? Number(typed) : null);

/** Changes a number by typing, in one step. Enter sets it, unless what is typed has a sign. */
export function NumberTray({
  label,
  value,
  signed,
  text,
  parse,
  onStep,
  onClose,
}: NumberTrayProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  const [, sign, digits = ''] = /^\s*([+−–-]?)\s*(.*?)\s*$/.exec(typed) ?? [];
  const number = (parse ?? wholeNumber)(digits);

  function step(by: (amount: number) => number): void {
    if (number === null) return setRefused(true);
    onClose();
    if (by(number) !== 0) onStep(by(number));
  }
  const add = (): void => step((amount) => amount);
  const takeAway = (): void => step((amount) => -amount);
  const set = (): void => step((amount) => (sign && sign !== '+' ? -amount : amount) - value);

  function submit(event: FormEvent): void {
    event.preventDefault();
    event.stopPropagation();
    if (!sign || signed) set();
    else if (sign === '+') add();
    else takeAway();
  }

  const footer = (
    <div className={styles.ways}>
      <Button onClick={takeAway}>Take away</Button>
      <Button onClick={set}>Set</Button>
      <Button onClick={add}>Add</Button>
    </div>
  );
  return (
    <Tray title={label} subtitle={`now ${text ?? value}`} footer={footer} onClose={onClose}>
      <form className={styles.field} onSubmit={submit}>
        <label htmlFor={id}>Number</label>
        <input
          ref={input}
          id={id}
          className={styles.input}
          type="text"
          inputMode={parse ? 'decimal' : 'numeric'}
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        {refused && number === null && (
          <p role="alert" className={styles.excess}>
            {parse ? 'Type a number such as 2, 0.5 or 1/4.' : 'Type a whole number, in digits.'}
          </p>
        )}
      </form>
    </Tray>
  );
}
