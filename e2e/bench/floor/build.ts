import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import app from '../../../vite.config';

/** Builds the floor with the app's own build of Dexie, and a service worker. */
export async function buildFloor(outDir) {
  await build({
    configFile: false,
    root: fileURLToPath(new URL('.', import.meta.url)),
    base: './',
    logLevel: 'error',
    resolve: app.resolve,
    build: { outDir, emptyOutDir: true },
    plugins: [react(), VitePWA({ manifest: false, workbox: { clientsClaim: true } })],
  });
}
