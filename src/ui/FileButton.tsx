import type { ChangeEvent, ReactNode } from 'react';
import styles from './Button.module.css';

interface FileButtonProps {
  label: string;
  look?: 'plain' | 'chip';
  accept?: string;
  onFile: (file: File) => unknown;
}

export function FileButton({ label, look = 'plain', accept, onFile }: FileButtonProps): ReactNode {
  function onChange({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) onFile(file);
    // Or choosing the same file again would do nothing.
    target.value = '';
  }
  return (
    <label className={`${styles.button} ${styles[look]} ${styles.file}`}>
      {label}
      <input type="file" accept={accept} onChange={onChange} />
    </label>
  );
}
