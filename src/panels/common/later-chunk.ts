export { MenuTray } from './MenuTray';
export { ResultTray } from './RollTray';
export { BackupSuggestion, TroubleNotice } from './transfer/SafetyNotice';
