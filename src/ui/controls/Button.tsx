import type { IconNode } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import { Icon } from '../display/Icon';
import type { Tone } from '../display/tone';
import styles from './Button.module.css';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'solid' | 'chip' | 'tile' | 'quick';
  icon?: IconNode;
  tone?: Tone;
}

export function Button({ look = 'plain', icon, tone, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`${styles.button} ${styles[look]}`} data-tone={tone} {...rest}>
      {icon && <Icon of={icon} size={look === 'chip' ? 16 : 20} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
  label: string;
  icon: IconNode;
}

export function IconButton({ label, icon, ...rest }: IconButtonProps): ReactNode {
  return (
    <button type="button" className={styles.icon} aria-label={label} {...rest}>
      <Icon of={icon} size={22} />
    </button>
  );
}

export function IconLink({ label, icon, href }: { label: string; icon: IconNode; href: string }): ReactNode {
  return (
    <a className={styles.icon} aria-label={label} href={href}>
      <Icon of={icon} size={22} />
    </a>
  );
}

interface ToggleProps {
  on: boolean | undefined;
  onChange: (on: boolean) => void;
  children: ReactNode;
}

export function Toggle({ on = false, onChange, children }: ToggleProps): ReactNode {
  return (
    <Button look="chip" aria-pressed={on} onClick={() => onChange(!on)}>
      {children}
    </Button>
  );
}
