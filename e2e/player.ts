import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

const exactly = (name) => ({ name, exact: typeof name === 'string' });

/** Works a page as a player does, by the names of its controls. */
export class Player {
  constructor(page) {
    this.page = page;
  }

  /** The top tray, or else the page. */
  get top() {
    return this.page.locator('body:not(:has(dialog[open])), dialog[open]').last();
  }

  find(name, role = 'button') {
    return this.top.getByRole(role, exactly(name));
  }

  async tap(...names) {
    for (const name of names) await this.find(name).click();
  }

  tab(name) {
    return this.find(name, 'tab').click();
  }

  choose(group, option) {
    return this.find(group, 'radiogroup').getByRole('radio', exactly(option)).click();
  }

  field(label) {
    return this.top.getByLabel(label, { exact: true });
  }

  faces(...faces) {
    return this.tap(...faces.map(String));
  }

  async myDice(...faces) {
    await this.tap('Use my dice');
    await this.faces(...faces);
  }

  get result() {
    return this.page.getByRole('status', { name: 'Result' });
  }

  /** The journal's lines, once every fold is open. */
  async journal() {
    await this.tab('Journal');
    const lines = this.find('Entries', 'list').locator('[aria-expanded]');
    await lines.first().waitFor();
    const folds = lines.filter({ hasText: /^(\d+ changes|Created \d+ steps)/ });
    for (const fold of await folds.all()) await fold.click();
    return lines.filter({ hasNotText: /^(\d+ changes|Created \d+ steps)/ }).locator('bdi');
  }

  get name() {
    return this.page.getByRole('heading', { level: 1 });
  }

  /** How many times the screen is touched while `act` runs. */
  async tapsIn(act) {
    await this.page.evaluate(() => {
      window.taps = 0;
      window.onpointerdown = () => void (window.taps += 1);
    });
    await act();
    return this.page.evaluate(() => window.taps);
  }

  /** Taps a field, and types in it. */
  async type(label, text) {
    await this.field(label).click();
    await this.field(label).fill(text);
  }

  async sees(numbers) {
    for (const [name, value] of Object.entries(numbers)) {
      await expect(this.page.getByRole('spinbutton', exactly(name))).toHaveAttribute(
        'aria-valuenow',
        String(value),
      );
    }
  }

  saved() {
    return expect(this.page.getByText('Saved', { exact: true })).toBeVisible();
  }

  toRoster() {
    return this.find('Characters', 'link').click();
  }

  async quickStart() {
    await this.tap('Quick start PSIOPS');
    await this.sees({ HP: 6 });
    return this.name.textContent();
  }

  /** Nightjar: Strength 0, Reflexes +2, Tactics +1, Willpower −1, with an assault rifle and the skill for it. */
  async buildNightjar() {
    await this.tap('Step by step PSIOPS');
    for (const [attribute, score] of [
      ['Strength', '0'],
      ['Reflexes', '+2'],
      ['Tactics', '+1'],
      ['Willpower', '−1'],
    ])
      await this.choose(attribute, score);
    await this.tap('Next', 'Pick', /^Kinetic shield/, /^Pyrokinesis/, 'Next');
    await this.tap('Pick', /^Assault rifle/, /^Binoculars/, 'Next');
    await this.tap('Pick', /^Guardian/, 'Next', 'Pick', /^Gun combat, rifle/, /^Recon/, 'Next');
    await this.tap('Pick', /^English/, /^Russian/, /^Farsi/, 'Next');
    await this.field('Codename').fill('Nightjar');
    await this.tap('Finish');
    await this.sees({ HP: 6, Momentum: 2, Stress: 0 });
  }

  /** Taps a button, and gives the text of the file that it downloads. */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.tap(button)]);
    return readFileSync(await download.path(), 'utf8');
  }

  importText(content, name = 'backup.json') {
    return this.field('Import').setInputFiles({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(content),
    });
  }

  async paste(text) {
    await this.tap('Scan or paste');
    await this.field('A link, or a backup’s text').fill(text);
    await this.tap('Read it');
  }

  installed() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  }

  /** Leaves the service worker's cache as the only place that the app can come from. */
  async loseNetwork(host) {
    await this.installed();
    await host.stop();
    await (await this.page.context().newCDPSession(this.page)).send('Network.clearBrowserCache');
  }
}
