import { defineConfig } from '@playwright/test';
import base from '../playwright.config';

export default defineConfig({
  ...base,
  testMatch: '*.brokers.ts',
  outputDir: '../../test-results',
  workers: 1,
  expect: { timeout: 60_000 },
});
