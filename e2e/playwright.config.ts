import { defineConfig } from '@playwright/test';
import { findChromium } from '../scripts/find-chromium';

export default defineConfig({
  outputDir: '../test-results',
  reporter: 'list',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Nothing is timed. These only end a test that hangs.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
    launchOptions: { executablePath: findChromium() },
  },
});
