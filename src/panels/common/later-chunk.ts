export { MenuTray } from './frame/MenuTray';
export { ResultTray } from './rolling/RollTray';
