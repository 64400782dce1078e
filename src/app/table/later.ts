import { onDemand } from '../../ui/browser/on-demand';

export const { JoinPage, ReceiveSeat, RunTableTray } = onDemand(() => import('./table-chunk')).components;
