import { onDemand } from '../../ui/on-demand';

// All that the first tab does not draw. It is fetched once that tab is on screen.
export const later = onDemand(() => import('./later-chunk'));

export const ActionTray = later.component((chunk) => chunk.ActionTray);
export const AdvanceTray = later.component((chunk) => chunk.AdvanceTray);
export const AssignTray = later.component((chunk) => chunk.AssignTray);
export const Creation = later.component((chunk) => chunk.Creation);
export const DebtTray = later.component((chunk) => chunk.DebtTray);
export const DeclareTray = later.component((chunk) => chunk.DeclareTray);
export const DossierPanel = later.component((chunk) => chunk.DossierPanel);
export const FlashbackTray = later.component((chunk) => chunk.FlashbackTray);
export const FortuneTray = later.component((chunk) => chunk.FortuneTray);
export const GatherTray = later.component((chunk) => chunk.GatherTray);
export const LimitTray = later.component((chunk) => chunk.LimitTray);
export const MissionLog = later.component((chunk) => chunk.MissionLog);
export const MissionPanel = later.component((chunk) => chunk.MissionPanel);
export const PilotPanel = later.component((chunk) => chunk.PilotPanel);
export const PlaceXpTray = later.component((chunk) => chunk.PlaceXpTray);
export const ResistTray = later.component((chunk) => chunk.ResistTray);
export const SquadPanel = later.component((chunk) => chunk.SquadPanel);
export const StageTray = later.component((chunk) => chunk.StageTray);
export const TeamworkTray = later.component((chunk) => chunk.TeamworkTray);
export const VehiclePanel = later.component((chunk) => chunk.VehiclePanel);
export const WoundEntryTray = later.component((chunk) => chunk.WoundEntryTray);
export const WoundTray = later.component((chunk) => chunk.WoundTray);
export const CohortRollTray = later.component((chunk) => chunk.CohortRollTray);
