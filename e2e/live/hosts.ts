import { fileURLToPath } from 'node:url';
import { startWorker } from '../../host/cloudflare/testing/start-worker';
import { startDogtag } from './phones';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

/** The function that starts each kind of host, by its name. */
export const HOSTS = {
  'the dogtag command, in a folder': () => startDogtag('--folder', '/games/dogtag'),
  'the Cloudflare Worker': () => startWorker({ directory: DIST, isWatched: false }),
};

/** CI plays each long story through one host, and leaves the other to `npm run test:thorough`. */
export const thoroughUnless = (name, host) => ({ tag: name.includes(host) ? [] : '@thorough' });
