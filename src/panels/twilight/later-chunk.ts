export { ChapterLog } from '../common/journal/ChapterLog';
export { Creation } from './Creation';
export { DossierPanel } from './dossier/DossierPanel';
export { GearPanel } from './gear/GearPanel';
export { ShiftPanel } from './shifts/ShiftPanel';
export { StatePanel } from './state/StatePanel';
