import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

export default defineConfig({
  ...tests,
  outputDir: '../../test-results',
  testMatch: '*.bench.ts',
  workers: 1,
  timeout: 1_500_000,
});
