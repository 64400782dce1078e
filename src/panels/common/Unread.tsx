import { useEffect, useState, type ReactNode } from 'react';
import { Loading } from '../../ui/display/Loading';
import { Banner } from '../../ui/layout/Layout';
import { useIsOutOfReach, useStatus } from './characters';

/** Most readings are over by then, and a word that came and went would only make the screen jump. */
const UNSEEN_MS = 400;

interface UnreadProps {
  /** What is missing from the screen: "your notes". */
  what: string;
  /** What the player can do meanwhile. */
  children?: ReactNode;
}

/** Stands where something that storage has not given would be, so that it is never taken for empty. */
export function Unread({ what, children }: UnreadProps): ReactNode {
  const problem = useStatus((status) => status.problem);
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), UNSEEN_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!problem && !isLate) return <Loading />;
  const isComing = problem === null || problem === 'stalled';
  return (
    <Banner tone={isComing ? 'accent' : undefined}>
      {isComing ? `Loading ${what}…` : `Storage cannot be read just now, so ${what} may be missing here.`}{' '}
      {children}
    </Banner>
  );
}

/** For a tray that offers what is stored, and has a use without it. */
export function UnreadIfOutOfReach({ what }: UnreadProps): ReactNode {
  return useIsOutOfReach() && <Unread what={what} />;
}
