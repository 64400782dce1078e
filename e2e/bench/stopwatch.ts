import { setTimeout as wait } from 'node:timers/promises';

export const THROTTLE = 4;

/** Runs in the page. A frame is painted by the time that a message posted from its rAF arrives. */
export function stopwatch() {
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
  // The header says so only once storage has given the notes and the steps. The floor reads storage before it draws.
  const isSaved = () =>
    document.title === 'Floor'
      ? takesARoll()
      : document.querySelector('header')?.textContent.includes('Saved') &&
        document.querySelector('[aria-label="Undo"][aria-disabled="false"]');
  window.saved = whenPainted(isSaved);
  window.findButton = async (name) => {
    for (;;) {
      const top = [...document.querySelectorAll('body, dialog[open]')].at(-1);
      const found = [...top.querySelectorAll('button')].find((each) =>
        new RegExp(`^${name}$`).test(each.ariaLabel ?? each.textContent),
      );
      if (found) return found;
      await painted();
    }
  };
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

/** What is timed on any phone. A subclass has `open`, `evaluate`, `touch` and `rest`, and puts `stopwatch` in its pages. */
export class TimedPhone {
  /** Milliseconds from the start of navigation to the frames that show the `vitals`, can be `play`ed and say `saved`. The sheet needs a step to undo. */
  async timeStart() {
    await this.open();
    return this.evaluate(async () => ({ ...(await window.started), saved: await window.saved }));
  }

  /** Presses a button, untimed. `name` is a pattern for its whole label. */
  press(name) {
    return this.evaluate(async (label) => (await window.findButton(label)).click(), name);
  }

  /** Milliseconds from lifting the finger to the frame in which `selector` has changed. */
  async timeTap(name, selector) {
    // The two waits are as long as a player takes between taps, and out of step with the frames.
    await wait(300);
    const { x, y, width, height } = await this.evaluate(
      async ([label, watched]) => {
        const button = await window.findButton(label);
        window.timeNextTap(watched);
        return button.getBoundingClientRect().toJSON();
      },
      [name, selector],
    );
    await wait(100 + Math.random() * 17);
    await this.touch(x + width / 2, y + height / 2);
    return this.evaluate(() => window.tapped);
  }
}
