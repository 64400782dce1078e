export { MenuTray } from './MenuTray';
export { ResultTray } from './RollTray';
