import { onDemand } from '../../ui/browser/on-demand';

// The screens and actions that start-up does not need.
export const later = onDemand(() => import('./later-chunk'));
export const Later = later.components;
