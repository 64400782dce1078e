export { JoinPage } from './JoinPage';
export { ReceiveSeat } from './ReceiveSeat';
export { RunTableTray } from './RunTableTray';
