import type { CSSProperties, ReactNode } from 'react';
import styles from './App.module.css';
import type { GameListing } from './games';

/** Gives what is inside it the game's accent colour. */
export function GameAccent({ listing, children }: { listing: GameListing; children: ReactNode }): ReactNode {
  const [light, dark] = listing.accent;
  const style: CSSProperties & Record<`--${string}`, string> = {
    '--accent-light': light,
    '--accent-dark': dark,
  };
  return (
    <div className={styles.game} style={style}>
      {children}
    </div>
  );
}
