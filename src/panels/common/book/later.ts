import { onDemand } from '../../../ui/browser/on-demand';

export const { FromBook, SaveToBook } = onDemand(() => import('./book-chunk')).components;
