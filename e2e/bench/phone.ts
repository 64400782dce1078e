import { chromium } from '@playwright/test';
import { startHost } from '../host';
import { Player } from '../player';
import config from '../playwright.config';
import { stopwatch, THROTTLE, TimedPhone } from './stopwatch';

/** A browser with a profile on disk, and a host that serves it one build. */
export class Phone extends TimedPhone {
  static async start(profile, folder, server) {
    const { viewport, hasTouch, launchOptions } = config.use;
    const context = await chromium.launchPersistentContext(profile, {
      ...launchOptions,
      viewport,
      hasTouch,
      reducedMotion: 'no-preference',
    });
    await context.addInitScript(stopwatch);
    const host = server ?? (await startHost());
    if (folder) host.deploy(folder);
    return Object.assign(new Phone(), { context, host, profile });
  }

  /** Opens the app in a new tab, in place of the last. Gives the player. */
  async open({ throttled = true } = {}) {
    await this.page?.close();
    this.page = await this.context.newPage();
    this.devtools = await this.context.newCDPSession(this.page);
    if (throttled) await this.throttle();
    await this.page.goto(this.host.url, { waitUntil: 'commit' });
    return (this.player = new Player(this.page));
  }

  throttle(rate = THROTTLE) {
    return this.devtools.send('Emulation.setCPUThrottlingRate', { rate });
  }

  evaluate(work, argument) {
    return this.page.evaluate(work, argument);
  }

  touch(x, y) {
    return this.page.touchscreen.tap(x, y);
  }

  /** Throttling spins a core even while the page idles, which would slow whichever phone is next. */
  async rest() {
    await this.page.close();
  }

  async heapMegabytes() {
    await this.devtools.send('HeapProfiler.collectGarbage');
    await this.devtools.send('HeapProfiler.collectGarbage');
    return (await this.devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  }

  async stop() {
    await this.context.close();
    await this.host.stop();
  }
}

/** Runs in the page: counter taps and rolls by turns, each waiting until it is saved. */
export async function playCommands(count) {
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve));
    return find();
  };
  const buttons = () => [...document.querySelectorAll('button')];
  const tap = async (name) =>
    (
      await until(() => buttons().find((button) => name.test(button.ariaLabel ?? button.textContent)))
    ).click();
  const saved = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    await until(() => document.querySelector('header').textContent.includes('Saved'));
  };
  for (let played = 0; played < count; played += 4) {
    for (const names of [
      [/^Increase Momentum/],
      [/^Decrease Momentum/],
      [/^Roll Tactics/, /^Roll$/, /^Close$/],
      [/^Roll Strength/, /^Roll$/, /^Close$/],
    ]) {
      for (const name of names) await tap(name);
      await saved();
    }
  }
}
