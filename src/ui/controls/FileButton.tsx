import type { IconNode } from 'lucide';
import { useEffect, useRef, type ChangeEvent, type MouseEvent, type ReactNode } from 'react';
import { whileBusy } from '../browser/busy';
import { Icon } from '../display/Icon';
import styles from './Button.module.css';

interface FileButtonProps {
  label: string;
  look?: 'plain' | 'chip' | 'quick';
  icon?: IconNode;
  accept?: string;
  onFile: (file: File) => Promise<unknown>;
}

export function FileButton({ label, look = 'plain', icon, accept, onFile }: FileButtonProps): ReactNode {
  const endChoosing = useRef<() => void>(null);
  useEffect(() => () => endChoosing.current?.(), []);

  // A phone's picker hides the page, which looks just like the player having gone away.
  function onClick({ currentTarget }: MouseEvent<HTMLInputElement>): void {
    endChoosing.current?.();
    void whileBusy(
      new Promise<void>((resolve) => {
        endChoosing.current = resolve;
        currentTarget.addEventListener('cancel', () => resolve(), { once: true });
      }),
    );
  }

  function onChange({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) void whileBusy(onFile(file));
    endChoosing.current?.();
    // The input is cleared, since choosing the same file again would otherwise fire no event.
    target.value = '';
  }
  return (
    <label className={`${styles.button} ${styles[look]} ${styles.file}`}>
      {icon && <Icon of={icon} size={20} />}
      {label}
      <input type="file" accept={accept} onClick={onClick} onChange={onChange} />
    </label>
  );
}
