import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell comes first, since it opens a page in far less time than the whole browser does. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

/** The browser named in CHROMIUM_PATH, else one on PATH. Undefined leaves it to Playwright's own. */
export function findChromium(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) =>
    existsSync(path),
  );
}
