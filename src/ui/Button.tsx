import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import type { Tone } from './tone';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'solid' | 'chip' | 'tile';
  icon?: LucideIcon;
  tone?: Tone;
}

export function Button({ look = 'plain', icon: Icon, tone, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`${styles.button} ${styles[look]}`} data-tone={tone} {...rest}>
      {Icon && <Icon size={look === 'chip' ? 16 : 20} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
  label: string;
  icon: LucideIcon;
}

export function IconButton({ label, icon: Icon, ...rest }: IconButtonProps): ReactNode {
  return (
    <button type="button" className={styles.icon} aria-label={label} {...rest}>
      <Icon size={22} />
    </button>
  );
}

export function IconLink({
  label,
  icon: Icon,
  href,
}: {
  label: string;
  icon: LucideIcon;
  href: string;
}): ReactNode {
  return (
    <a className={styles.icon} aria-label={label} href={href}>
      <Icon size={22} />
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
