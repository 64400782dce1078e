// Takes the manifest's and README's screenshots. Run it after a change of look: npm run build && npx tsx scripts/screenshots.ts
import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { findChromium } from './find-chromium';
import { SCREENSHOTS } from './screenshot-list';

const server = createServer(sirv('dist'));
await once(server.listen(0, '127.0.0.1'), 'listening');
const address = server.address();
const url = `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}/`;

async function tap(page: Page, name: string | RegExp): Promise<void> {
  await page
    .getByRole('button', { name, exact: typeof name === 'string' })
    .last()
    .click();
}

const browser = await chromium.launch({ executablePath: findChromium() });
for (const { src, width, height, scale, taps, game = 'PSIOPS' } of SCREENSHOTS) {
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: scale,
    colorScheme: 'dark',
    reducedMotion: 'reduce',
  });
  await page.goto(url);
  await tap(page, `Quick start ${game}`);
  for (const name of taps) await tap(page, name);
  await page.waitForTimeout(1000);
  await page.screenshot({ path: `public/${src}` });
}
await browser.close();
server.close();
