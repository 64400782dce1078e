export { MenuTray } from './frame/MenuTray';
export { ResultTray } from './rolling/RollTray';
export { HalfEnteredDice } from './rolling/HalfEnteredDice';
export { LatestResult } from './rolling/LatestResult';
