import { setTimeout as wait } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { startHost } from '../host';
import { Player } from '../player';
import config from '../playwright.config';

const THROTTLE = 4;

/** Runs in the page. A frame is painted by the time that a message posted from its rAF arrives. */
function stopwatch() {
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      }),
    );
  const whenPainted = (isThere) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isThere()) return;
        observer.disconnect();
        resolve(painted());
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true });
    });

  // The floor has only its counter, and the GM's screen its foes.
  const takesARoll = () =>
    document.title === 'Floor' || document.querySelector('[data-part="Foes"]')
      ? document.querySelector('button')
      : [...document.querySelectorAll('[role="tabpanel"] button')].some((each) =>
          (each.ariaLabel ?? each.textContent).startsWith('Roll '),
        );
  const hasVitals = () => document.querySelector('.picture b, [role="spinbutton"]');
  window.started = Promise.all([hasVitals, takesARoll].map(whenPainted)).then(([vitals, play]) => ({
    vitals,
    play,
  }));
  window.timeNextTap = (selector) => {
    const text = () => document.querySelector(selector).textContent;
    const before = text();
    const lifted = new Promise((resolve) =>
      addEventListener('pointerup', (event) => resolve(event.timeStamp), { once: true, capture: true }),
    );
    window.tapped = Promise.all([lifted, whenPainted(() => text() !== before)]).then(
      ([from, to]) => to - from,
    );
  };
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    window.longestTask = Math.max(window.longestTask, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
}

/** A browser with a profile on disk, and a host that serves it one build. */
export class Phone {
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
    return Object.assign(new Phone(), { context, host });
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

  /** Milliseconds from the start of navigation to the frame that shows the `vitals`, and to the one that can be `play`ed. */
  async timeStart() {
    await this.open();
    const time = await this.page.evaluate(() => window.started);
    await wait(1200);
    return time;
  }

  /** Milliseconds from lifting the finger to the frame in which `selector` has changed. */
  async timeTap(name, selector) {
    const { x, y, width, height } = await this.player.find(name).first().boundingBox();
    await this.page.evaluate((watched) => window.timeNextTap(watched), selector);
    // As long as a player takes between taps, and out of step with the frames.
    await wait(400 + Math.random() * 17);
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    return this.page.evaluate(() => window.tapped);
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
