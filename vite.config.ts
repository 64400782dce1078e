import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { earlyRequests, startUpChunks } from './scripts/chunks.ts';
import { relayOfHost } from './scripts/host-address.ts';
import { contentSecurityPolicy, inlineStyles } from './scripts/page.ts';
import { SCREENSHOTS } from './scripts/screenshot-list.ts';

/** The build is compiled for these, and index.html turns older ones away. docs/install.md states them too. */
const OLDEST = { ios: '16.4', safari: '16.4', chrome: '111', firefox: '121' };

// A build for a static host can be given a Dogtag host, whose relay its tables then use.
if (process.env.DOGTAG_HOST?.trim()) process.env.VITE_DOGTAG_RELAY = relayOfHost(process.env.DOGTAG_HOST);

const oldestBrowsers: Plugin = {
  name: 'oldest-browsers',
  config: () => ({ build: { target: Object.entries(OLDEST).map(([name, version]) => name + version) } }),
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html.replace(
        '%OLDEST_BROWSERS%',
        `iOS or Safari ${OLDEST.safari}, Chrome ${OLDEST.chrome} or Firefox ${OLDEST.firefox}`,
      ),
  },
};

/** With no preload lists, Vite's helper around each `import()` has nothing to do, and is still in the first download. */
const noPreloadHelper: Plugin = {
  name: 'no-preload-helper',
  apply: 'build',
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => 'export const __vitePreload = (load) => load();',
  },
};

/** mqtt-packet logs through `debug`, which the app never turns on, and which a first visit would have to download. */
const noDebugLog: Plugin = {
  name: 'no-debug-log',
  apply: 'build',
  transform: {
    filter: { id: /node_modules\/debug\/src\/browser\.js$/ },
    handler: () => 'module.exports = () => () => {};',
  },
};

/** A test of the store that replaces modules, and so needs a load of its own. */
const MOCKS_MODULES = 'src/store/table/tests/hostile.test.ts';

export default defineConfig({
  // Relative, so that dist/ works from any folder of any static host.
  base: './',
  // Everything is precached, so one style sheet and no preload lists cost nothing, and save start-up bytes.
  build: {
    modulePreload: false,
    cssCodeSplit: false,
    rolldownOptions: {
      output: {
        // Tells V8 to compile the whole chunk as it streams in, off the main thread, and not a function at a time on it.
        postBanner: '//# allFunctionsCalledOnLoad',
        codeSplitting: { groups: [startUpChunks()] },
      },
    },
  },
  css: { modules: { generateScopedName: '[hash:base64:5]' } },

  resolve: {
    alias: {
      // Dexie's default build is compiled down to ES5, and is larger for it.
      dexie: fileURLToPath(new URL('node_modules/dexie/dist/modern/dexie.mjs', import.meta.url)),
      // mqtt-packet uses only the list of `bl`, whose main file would bring Node's streams into the page.
      bl: fileURLToPath(new URL('node_modules/bl/BufferList.js', import.meta.url)),
      // wouter's shim is for React 17.
      'use-sync-external-store/shim/index.js': 'react',
    },
  },
  plugins: [
    react(),
    oldestBrowsers,
    earlyRequests,
    inlineStyles,
    contentSecurityPolicy,
    noPreloadHelper,
    noDebugLog,
    VitePWA({
      // 'autoUpdate' would reload in the middle of a roll.
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,png,svg}', 'host.json'],
        globIgnores: ['screenshots/*'],
        clientsClaim: true,
        importScripts: ['share-target.js'],
      },
      manifest: {
        // Browsers resolve this against the origin and not the folder, so a build for a folder is told its path.
        id: `${process.env.DOGTAG_FOLDER ?? ''}/`.replace(/^\/*/, '/').replace(/\/+$/, '/'),
        name: 'Dogtag',
        short_name: 'Dogtag',
        description: 'A character sheet that rolls the dice, applies the rules and works with no signal.',
        display: 'standalone',
        background_color: '#101513',
        theme_color: '#101513',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
        share_target: {
          action: './share-target',
          method: 'POST',
          enctype: 'multipart/form-data',
          params: {
            text: 'text',
            url: 'url',
            files: [
              {
                name: 'file',
                accept: [
                  'application/json',
                  'text/plain',
                  'text/csv',
                  // Android's own name for CSV, and then those that mail and file apps give it.
                  'text/comma-separated-values',
                  'text/x-comma-separated-values',
                  'text/x-csv',
                  'application/csv',
                  'application/vnd.ms-excel',
                  'text/tab-separated-values',
                  'text/markdown',
                  'text/x-markdown',
                  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
                  'application/octet-stream',
                  '.json',
                  '.txt',
                  '.csv',
                  '.tsv',
                  '.md',
                  '.xlsx',
                ],
              },
            ],
          },
        },
        screenshots: SCREENSHOTS.map(({ src, label, width, height, scale }) => ({
          src,
          label,
          type: 'image/png',
          sizes: `${width * scale}x${height * scale}`,
          form_factor: width > height ? 'wide' : 'narrow',
        })),
      },
    }),
  ],
  test: {
    // Tests assert no timing. This only stops one that hangs.
    testTimeout: 120_000,
    // Outside a build, mqtt-packet uses Node's own Buffer, and takes no other.
    alias: { buffer: 'node:buffer' },
    // The default leaves one core idle, which on two is half of them.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'rules',
          include: ['src/rules/**/*.test.ts', 'scripts/**/*.test.ts'],
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'host',
          include: [process.env.CAPTURE ? 'host/**/*.capture.ts' : 'host/**/*.test.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'store',
          include: ['src/{storage,transfer,table,safe-copy,store}/**/*.test.ts'],
          exclude: [MOCKS_MODULES],
          environment: 'happy-dom',
          setupFiles: 'src/app/testing/setup.ts',
          // These folders keep no state in their modules, so their tests can share one load of them.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'app',
          include: ['src/{ui,panels,app}/**/*.test.{ts,tsx}', MOCKS_MODULES],
          environment: 'happy-dom',
          setupFiles: 'src/app/testing/setup.ts',
        },
      },
    ],
  },
});
