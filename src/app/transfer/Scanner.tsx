import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { payloadIn } from '../../storage/backup/link';
import { Banner, Hint } from '../../ui/Layout';
import styles from './Scanner.module.css';

/** The library would shrink the picture to 400 px, too few for a whole sheet's code. */
const SCAN_SIDE = 1000;

function middleSquare({ videoWidth, videoHeight }: HTMLVideoElement): Record<string, number> {
  const side = Math.min(videoWidth, videoHeight);
  const scanned = Math.min(side, SCAN_SIDE);
  return {
    x: (videoWidth - side) / 2,
    y: (videoHeight - side) / 2,
    width: side,
    height: side,
    downScaledWidth: scanned,
    downScaledHeight: scanned,
  };
}

export function Scanner({ onLink }: { onLink: (link: string) => void }): ReactNode {
  const ref = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<'looking' | 'foreign' | 'no camera'>('looking');
  const onCode = useEffectEvent((text: string) => (payloadIn(text) ? onLink(text) : setState('foreign')));

  useEffect(() => {
    const video = ref.current;
    if (!video) return undefined;
    const made = import('qr-scanner').then(
      ({ default: QrScanner }) =>
        new QrScanner(video, ({ data }) => onCode(data), {
          calculateScanRegion: middleSquare,
          maxScansPerSecond: 8,
        }),
    );
    made.then((scanner) => scanner.start()).catch(() => setState('no camera'));
    return () =>
      void made.then(
        (scanner) => scanner.destroy(),
        () => undefined,
      );
  }, []);

  if (state === 'no camera') {
    return (
      <Banner role="alert">
        The camera is not available. Allow it for this site, which needs HTTPS, or paste the link.
      </Banner>
    );
  }
  return (
    <>
      <video ref={ref} className={styles.view} muted playsInline aria-label="Camera" />
      <Hint>
        {state === 'foreign'
          ? 'That code is not from Dogtag.'
          : 'Fill the square with the other phone’s code.'}
      </Hint>
    </>
  );
}
