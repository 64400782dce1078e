import { onDemand } from '../../ui/browser/on-demand';

// All that the first tab does not draw. It is fetched once that tab is on screen.
export const later = onDemand(() => import('./later-chunk'));
export const Later = later.components;
