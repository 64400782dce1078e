import { onDemand } from '../ui/on-demand';

// The screens and actions that start-up does not need.
export const later = onDemand(() => import('./later-chunk'));

export const Bin = later.component((chunk) => chunk.Bin);
export const BringOverTray = later.component((chunk) => chunk.BringOverTray);
export const CharacterTray = later.component((chunk) => chunk.CharacterTray);
export const ConflictTray = later.component((chunk) => chunk.ConflictTray);
export const Credits = later.component((chunk) => chunk.Credits);
export const PrintPage = later.component((chunk) => chunk.PrintPage);
export const Receive = later.component((chunk) => chunk.Receive);
export const Settings = later.component((chunk) => chunk.Settings);
export const Squad = later.component((chunk) => chunk.Squad);
export const SharedFile = later.component((chunk) => chunk.SharedFile);
export const InstallOffer = later.component((chunk) => chunk.InstallOffer);
