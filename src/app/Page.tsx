import { ChevronLeft } from 'lucide';
import type { ReactNode } from 'react';
import { ROUTES } from '../panels/common/routes';
import { IconLink } from '../ui/controls/Button';
import styles from './Page.module.css';

interface PageProps {
  title: string;
  /** Shows the link to the roster. */
  back?: boolean;
  actions?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

/** A screen that is not a sheet. */
export function Page({ title, back, actions, footer, children }: PageProps): ReactNode {
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        {back ? (
          <IconLink label="Characters" icon={ChevronLeft} href={`#${ROUTES.roster}`} />
        ) : (
          <img src="./icon.svg" alt="" width="44" height="44" />
        )}
        <h1>{title}</h1>
        {actions}
      </header>
      <main className={styles.main}>
        <div className={styles.body}>{children}</div>
        {footer && <div className={styles.footer}>{footer}</div>}
      </main>
    </div>
  );
}
