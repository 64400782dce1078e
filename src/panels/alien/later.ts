import { onDemand } from '../../ui/browser/on-demand';
import { alien } from '../../rules/alien/game';

// All that the first tab does not draw. It is fetched once that tab is on screen.
export const later = onDemand(async () => (await Promise.all([import('./later-chunk'), alien.load()]))[0]);
export const Later = later.components;
