export { NumberedJournal } from '../common/journal/NumberedJournal';
export { Creation } from './Creation';
export { DossierPanel } from './dossier/DossierPanel';
export { GearPanel } from './gear/GearPanel';
export { StatePanel } from './state/StatePanel';
export { ForTeammate } from './ForTeammate';
export { Answer } from './Answer';
