import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { constants } from 'node:zlib';
import compression from 'compression';
import sirv from 'sirv';

export type Handler = (request: IncomingMessage, response: ServerResponse) => void;

const MANIFEST = '/manifest.webmanifest';

/** Files in assets/ have their content's hash in their name. public/_headers tells Cloudflare the same. */
const cacheControlOf = (path: string): string =>
  path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';

/** A browser tells the apps of one address apart by the manifest's `id`, so an app in a folder needs that folder as its id. */
async function sendManifest(directory: string, folder: string, response: ServerResponse): Promise<void> {
  const manifest: object = JSON.parse(await readFile(join(directory, MANIFEST), 'utf8'));
  response.writeHead(200, { 'Content-Type': 'application/manifest+json', 'Cache-Control': 'no-cache' });
  response.end(JSON.stringify({ ...manifest, id: `${folder}/` }));
}

/** Serves the built app, compressed. `folder` has already been taken off the requests' paths. */
export function serveFiles(directory: string, folder: string): Handler {
  // Brotli's default here, 4, gains little on gzip. Past 8 it costs much time for few bytes.
  const compress = compression({ brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 8 } } });
  const send = sirv(directory, {
    // Files are looked up on each request, so that a new build is served without a restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      response.setHeader('Cache-Control', cacheControlOf(path));
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => {
    if (folder && request.url?.split('?')[0] === MANIFEST)
      return void sendManifest(directory, folder, response).catch(() => response.writeHead(404).end());
    // The files are small and are sent whole. sirv throws on a range that ends before it starts.
    delete request.headers.range;
    // The types of `compression` ask for Express's request, and it takes Node's.
    Reflect.apply(compress, undefined, [request, response, () => send(request, response)]);
  };
}
