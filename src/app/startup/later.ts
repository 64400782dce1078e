import { onDemand } from '../../ui/on-demand';

// The screens and actions that start-up does not need.
export const later = onDemand(() => import('./later-chunk'));
export const Later = later.components;
