import type { ReactNode } from 'react';
import type { QrDrawing } from './qr-code';
import styles from './ShareTray.module.css';

export function QrCode({ code: { size, path }, small }: { code: QrDrawing; small?: boolean }): ReactNode {
  return (
    <svg
      className={styles.code}
      data-small={small}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code"
    >
      <rect width={size} height={size} />
      <path d={path} />
    </svg>
  );
}
