import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const DIST = fileURLToPath(new URL('../dist', import.meta.url));
const FOLDER = '/any/folder';

/** Serves a build from a sub-folder, as a static host would, on a port and so with storage of its own. */
export async function startHost() {
  let files = sirv(DIST, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${FOLDER}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    url: `${origin}${FOLDER}/`,
    deploy: (folder) => void (files = sirv(folder, { dev: true })),
    stop: async () => {
      if (!server.listening) return;
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
