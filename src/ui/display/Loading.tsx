import type { ReactNode } from 'react';

/** Stands in, unseen, for what is a moment away. The browser tests wait until there is none. */
export function Loading(): ReactNode {
  return <i hidden data-loading />;
}
