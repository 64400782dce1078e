import type { ReactNode } from 'react';
import type { Tone } from '../display/tone';
import styles from './Layout.module.css';

interface Children {
  children: ReactNode;
}

export function Stack({ children }: Children): ReactNode {
  return <div className={styles.stack}>{children}</div>;
}

/** Chips, wrapping onto as many lines as they need. */
export function Wrap({ children }: Children): ReactNode {
  return <div className={styles.wrap}>{children}</div>;
}

export function Pairs({ children }: Children): ReactNode {
  return <div className={styles.pairs}>{children}</div>;
}

export function Section({
  title,
  aside,
  children,
}: Children & { title: string; aside?: ReactNode }): ReactNode {
  return (
    <section className={styles.section}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        {aside && <span>{aside}</span>}
      </div>
      {children}
    </section>
  );
}

export function Card({ children }: Children): ReactNode {
  return <div className={styles.card}>{children}</div>;
}

export function Hint({ children }: Children): ReactNode {
  return <p className={styles.hint}>{children}</p>;
}

interface BannerProps extends Children {
  tone?: Tone;
  role?: 'alert' | 'status';
  actions?: ReactNode;
  /** It asks for something that the sheet is waiting for. */
  prompt?: true;
}

export function Banner({ tone = 'warn', role, actions, prompt, children }: BannerProps): ReactNode {
  return (
    <div className={styles.banner} data-tone={tone} data-prompt={prompt}>
      <p role={role} data-long={typeof children !== 'string' || children.length > 32}>
        {children}
      </p>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}

/** A grid of buttons whose look is `quick`. */
export function QuickGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.quick}>{children}</div>;
}
