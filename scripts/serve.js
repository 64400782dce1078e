// Serves dist/ on one fixed port. A browser keeps storage by port, so on any other the characters would seem gone.
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const PORT = 4173;
const ADDRESS = `http://localhost:${PORT}/`;

const server = createServer(sirv(fileURLToPath(new URL('../dist', import.meta.url)), { dev: true }));

server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  const busy = `Port ${PORT} is already in use. If Dogtag is what is using it, open ${ADDRESS}
Otherwise stop that program and try again. Dogtag does not move to another port, because the browser
keeps your characters under this one.`;
  console.error(error.code === 'EADDRINUSE' ? busy : error.message);
  process.exitCode = 1;
});

server.listen(PORT, '127.0.0.1', () => console.log(`Dogtag is at ${ADDRESS} (Ctrl+C stops it)`));
