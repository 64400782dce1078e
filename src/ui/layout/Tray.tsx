import { X } from 'lucide';
import {
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { closeOnBack } from '../browser/history';
import { IconButton } from '../controls/Button';
import styles from './Tray.module.css';

export interface TrayProps {
  title: string;
  subtitle?: string;
  /** A control beside Close, which takes no room from the body. */
  tool?: ReactNode;
  /** Pinned under the scrolling body. */
  footer?: ReactNode;
  /** Any but `snug` holds its height as its content changes, so that no control moves under a finger. */
  size?: 'snug' | 'medium' | 'tall' | 'full';
  /** It may cover the vitals, rather than hide any of its own controls. */
  roomy?: boolean;
  onClose: () => void;
  children: ReactNode;
}

const afterFrame = (work: () => unknown): void => void requestAnimationFrame(() => setTimeout(work));

/** A modal dialog that rises from the bottom of the screen. It is open for as long as it is rendered. */
export function Tray({
  title,
  subtitle,
  tool,
  footer,
  size,
  roomy,
  onClose,
  children,
}: TrayProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const onBack = useEffectEvent(onClose);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.focus();
    const release = closeOnBack(() => onBack());
    return () => {
      release();
      // Closing it before it is removed is what hands focus back to its opener.
      dialog?.close();
    };
  }, []);

  // A button that has done its work often goes, and would take the focus with it.
  useEffect(() => {
    // Focusing lays the page out, so it waits for the frame.
    if (document.activeElement === document.body)
      afterFrame(() => document.activeElement === document.body && ref.current?.focus());
  });

  /** React passes on the events of a tray that lies within this one. */
  function onBackdrop(event: SyntheticEvent): void {
    if (event.target === ref.current) onClose();
  }

  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Escape is the keyboard's backdrop
    <dialog
      ref={ref}
      className={styles.tray}
      tabIndex={-1}
      aria-labelledby={titleId}
      onCancel={onBackdrop}
      onClick={onBackdrop}
    >
      <div className={styles.frame} data-size={size} data-roomy={roomy}>
        <div className={styles.header}>
          <div className={styles.titles}>
            <h2 id={titleId} dir="auto">
              {title}
            </h2>
            <span>{subtitle}</span>
          </div>
          {tool}
          <IconButton label="Close" icon={X} onClick={onClose} />
        </div>
        <div className={styles.body}>{children}</div>
        <div className={styles.footer}>{footer}</div>
      </div>
    </dialog>
  );
}
