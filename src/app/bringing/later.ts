import { onDemand } from '../../ui/browser/on-demand';

// The readers of spreadsheets and of Foundry's files, and their screens, which load only when they are used.
export const bringing = onDemand(() => import('./bringing-chunk'));
export const { BookPage, CopyPage, PreviewTray } = bringing.components;
