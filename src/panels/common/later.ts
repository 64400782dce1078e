import { onDemand } from '../../ui/on-demand';

// The shared trays, which no first screen needs.
const trays = onDemand(() => import('./later-chunk'));

export const MenuTray = trays.component((chunk) => chunk.MenuTray);
export const ResultTray = trays.component((chunk) => chunk.ResultTray);

export const ReferenceTray = onDemand(() => import('./ReferenceTray')).component(
  (chunk) => chunk.ReferenceTray,
);
