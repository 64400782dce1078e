import type * as Chunk from './on-request-chunk';

/** The store's code that start-up, saving and making a backup do not need. */
export const onRequest = (): Promise<typeof Chunk> => import('./on-request-chunk');
