import {
  useEffect,
  useId,
  useRef,
  useState,
  type ChangeEvent,
  type FormEvent,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
} from 'react';
import { Button } from './Button';
import styles from './Field.module.css';

export interface FieldProps {
  label: string;
  /** Its label is read out, and not shown. */
  bare?: boolean;
  value: string;
  onChange: (text: string) => void;
  /** On blur, and on Enter in a one-line field. */
  onDone?: () => void;
  /** Called when Enter is pressed, if the field has one line. */
  onEnter?: () => void;
  lines?: number;
  /** Keeps its height however much is pasted in. */
  fixed?: boolean;
  /** More can be typed or pasted, and the field then says how much too much that is. */
  maxLength?: number;
  placeholder?: string;
  /** For a secret or an address, which a keyboard must not correct, nor a spelling service see. */
  verbatim?: boolean;
  /** Not `type="search"`, which would swallow the Escape that closes a tray. */
  inputMode?: 'search' | 'numeric';
  /** For a field of several lines. */
  ref?: Ref<HTMLTextAreaElement>;
}

export function Field({
  label,
  bare,
  onChange,
  onDone,
  onEnter = onDone,
  lines,
  fixed,
  verbatim,
  ref,
  maxLength = Infinity,
  ...rest
}: FieldProps): ReactNode {
  const id = useId();
  const excess = rest.value.length - maxLength;
  const shared = {
    ...rest,
    ...(verbatim && { autoCapitalize: 'none', autoCorrect: 'off', autoComplete: 'off', spellCheck: false }),
    id,
    dir: 'auto',
    'aria-invalid': excess > 0,
    className: styles.input,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(event.target.value),
    onBlur: onDone,
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && !event.nativeEvent.isComposing) onEnter?.();
  };
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={bare ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {lines ? (
        <textarea
          {...shared}
          ref={ref}
          rows={lines}
          data-fixed={fixed}
          style={{ minHeight: `calc(${lines}lh + 22px)` }}
        />
      ) : (
        <input {...shared} type="text" autoComplete="off" onKeyDown={onKeyDown} />
      )}
      {excess > 0 && (
        <p role="alert" className={styles.excess}>
          This is too long to save. There is room for {maxLength.toLocaleString('en')} characters, so take out{' '}
          {excess.toLocaleString('en')}.
        </p>
      )}
    </div>
  );
}

interface NameFormProps {
  label: string;
  action: string;
  maxLength: number;
  initial?: string;
  /** It opens ready to type in. */
  focused?: boolean;
  /** Returns whether the name was taken, which clears the field. */
  onSubmit: (name: string) => boolean;
}

/** One field and the button that sends it. */
export function NameForm({
  label,
  action,
  maxLength,
  initial = '',
  focused,
  onSubmit,
}: NameFormProps): ReactNode {
  const [name, setName] = useState(initial);
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (onSubmit(name)) setName('');
  }
  const ref = useRef<HTMLFormElement>(null);
  useEffect(() => void (focused && ref.current?.querySelector('input')?.focus()), [focused]);
  return (
    <form ref={ref} className={styles.form} onSubmit={submit}>
      <Field label={label} value={name} maxLength={maxLength} onChange={setName} />
      <Button type="submit">{action}</Button>
    </form>
  );
}
