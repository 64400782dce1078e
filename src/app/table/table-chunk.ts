export { ReceiveSeat } from './ReceiveSeat';
export { RunTableTray } from './RunTableTray';
