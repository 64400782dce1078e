import { onDemand } from '../../ui/browser/on-demand';

// The invite page is a chunk of its own, since it is a new player's first download.
export const { JoinPage } = onDemand(() => import('./join/JoinPage')).components;
