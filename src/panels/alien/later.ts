import { onDemand } from '../../ui/browser/on-demand';

// Creation and the other tabs. They are fetched once that tab is on screen.
export const later = onDemand(() => import('./later-chunk'));
export const Later = later.components;
