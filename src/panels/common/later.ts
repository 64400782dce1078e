import { onDemand } from '../../ui/browser/on-demand';

// The shared trays, which no first screen needs.
export const sharedTrays = onDemand(() => import('./later-chunk'));
export const Shared = sharedTrays.components;

export const { ReferenceTray } = onDemand(() => import('./reference/ReferenceTray')).components;
export const { ShareTray } = onDemand(() => import('./sharing/ShareTray')).components;
