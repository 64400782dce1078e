import { onDemand } from '../../ui/on-demand';

// All that the first tab does not draw. It is fetched once that tab is on screen.
export const later = onDemand(() => import('./later-chunk'));

export const ActionTray = later.component((chunk) => chunk.ActionTray);
export const AttackTray = later.component((chunk) => chunk.AttackTray);
export const Creation = later.component((chunk) => chunk.Creation);
export const DamageTray = later.component((chunk) => chunk.DamageTray);
export const DefendTray = later.component((chunk) => chunk.DefendTray);
export const DossierPanel = later.component((chunk) => chunk.DossierPanel);
export const DropTray = later.component((chunk) => chunk.DropTray);
export const DuplicateTalentTray = later.component((chunk) => chunk.DuplicateTalentTray);
export const HealthTray = later.component((chunk) => chunk.HealthTray);
export const InventoryPanel = later.component((chunk) => chunk.InventoryPanel);
export const ManifestTray = later.component((chunk) => chunk.ManifestTray);
export const Menu = later.component((chunk) => chunk.Menu);
export const MissionLog = later.component((chunk) => chunk.MissionLog);
export const MissionPanel = later.component((chunk) => chunk.MissionPanel);
export const MomentumTray = later.component((chunk) => chunk.MomentumTray);
export const MoveTray = later.component((chunk) => chunk.MoveTray);
export const OwedRollTray = later.component((chunk) => chunk.OwedRollTray);
export const RendezvousTray = later.component((chunk) => chunk.RendezvousTray);
export const ReplacementTray = later.component((chunk) => chunk.ReplacementTray);
export const StressTray = later.component((chunk) => chunk.StressTray);
export const TalentsPanel = later.component((chunk) => chunk.TalentsPanel);
