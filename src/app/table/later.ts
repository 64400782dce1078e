import { onDemand } from '../../ui/browser/on-demand';

// The invite page is a chunk of its own, since it is a new player's first download.
export const { JoinPage } = onDemand(() => import('./join/JoinPage')).components;

// These two are kept out of the app's other screens, which load even away from a table.
export const { ReceiveSeat, RunTableTray } = onDemand(() => import('./table-chunk')).components;
