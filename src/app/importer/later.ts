import { onDemand } from '../../ui/browser/on-demand';

// The readers of spreadsheets and of Foundry's files, and their screens, which load only when they are used.
export const importerScreens = onDemand(() => import('./importer-chunk'));
export const { BookPage, PaperPage, PreviewTray } = importerScreens.components;
