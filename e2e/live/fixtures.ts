import { expect, test as base } from '@playwright/test';
import axe from 'axe-core';
import { installInspector } from '../screens/inspect';
import { Phones, startDogtag } from './phones';

export const test = base.extend({
  dogtag: async ({}, use) => {
    const server = await startDogtag();
    await use(server);
    await server.stop();
  },
  phones: async ({ browser }, use) => {
    const phones = new Phones(browser);
    await use(phones);
    await phones.close();
    expect(phones.faults).toEqual([]);
  },
});

/** What is on screen fits, and can be read out. */
export async function check({ page }, where) {
  await expect(page.locator('[data-loading]')).toHaveCount(0);
  if (!(await page.evaluate(() => 'inspect' in window))) {
    await page.evaluate(axe.source);
    await page.evaluate(installInspector);
    await page.exposeFunction('resize', (width, height) => page.setViewportSize({ width, height }));
  }
  const size = page.viewportSize();
  expect.soft(await page.evaluate(() => window.inspect()), where).toEqual([]);
  await page.setViewportSize(size);
  await page.evaluate(() => (document.documentElement.style.fontSize = ''));
}

/** Play is one screen, with nothing to scroll to. */
export async function expectPlayFits({ page }) {
  const play = page.getByRole('tabpanel');
  expect(await play.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
}
