export { MenuTray } from './frame/MenuTray';
export { AgainTray, DiceTray, ResultTray, RollTray } from './rolling/RollTray';
export { HalfEnteredDice } from './rolling/real-dice/HalfEnteredDice';
export { LatestResult } from './rolling/LatestResult';
export { Greeting } from './frame/Greeting';
