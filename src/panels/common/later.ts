import { onDemand } from '../../ui/on-demand';

// The shared trays, which no first screen needs.
export const sharedTrays = onDemand(() => import('./later-chunk'));

export const MenuTray = sharedTrays.component((chunk) => chunk.MenuTray);
export const ResultTray = sharedTrays.component((chunk) => chunk.ResultTray);

export const ReferenceTray = onDemand(() => import('./ReferenceTray')).component(
  (chunk) => chunk.ReferenceTray,
);
export const ShareTray = onDemand(() => import('./transfer/ShareTray')).component((chunk) => chunk.ShareTray);
