// Draws the PNG icons in public/ from icon.svg. Run it after changing that: npx tsx scripts/icons.ts
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './find-chromium';

const rounded = readFileSync('public/icon.svg', 'utf8');
const square = rounded.replace(' rx="112"', '');
// A launcher may crop a maskable icon to a circle of 80% of its width.
const maskable = square.replace('transform="', 'transform="translate(38.4 38.4) scale(0.85) ');

const ICONS: [file: string, side: number, svg: string][] = [
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['icon-maskable-512', 512, maskable],
  ['apple-touch-icon', 180, square],
];

const browser = await chromium.launch({ executablePath: findChromium() });
for (const [file, side, svg] of ICONS) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: `public/${file}.png`, omitBackground: true });
}
await browser.close();
