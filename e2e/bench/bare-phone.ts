import { once } from 'node:events';
import { WebSocket } from 'ws';
import config from '../playwright.config';
import { launchChromium } from './launch';
import { stopwatch, THROTTLE, TimedPhone } from './stopwatch';

/**
 * A phone with no JavaScript inspector. Playwright enables DevTools' Runtime domain, under which V8 parses scripts again
 * for stack traces. This speaks the protocol itself, and enables only the Page domain, which injects the stopwatch.
 */
export class BarePhone extends TimedPhone {
  lastId = 0;
  waiting = new Map();

  /** Closes a `Phone`'s browser, and starts another on its profile. */
  static async from({ context, profile, host }) {
    await context.close();
    const { endpoint, kill } = await launchChromium(profile);
    const socket = new WebSocket(endpoint);
    await once(socket, 'open');
    const phone = Object.assign(new BarePhone(), { socket, kill, host });
    socket.on('message', (text) => {
      const message = JSON.parse(text);
      phone.waiting.get(message.id)?.(message);
      phone.waiting.delete(message.id);
    });
    return phone;
  }

  /** Sends a command to the open page, or with none to the browser. */
  async send(method, params) {
    const id = ++this.lastId;
    this.socket.send(JSON.stringify({ id, method, params, sessionId: this.sessionId }));
    const { result, error } = await new Promise((resolve) => this.waiting.set(id, resolve));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  async open() {
    await this.rest();
    this.target = await this.send('Target.createTarget', { url: 'about:blank' });
    this.sessionId = (await this.send('Target.attachToTarget', { ...this.target, flatten: true })).sessionId;
    const screen = { ...config.use.viewport, deviceScaleFactor: 1, mobile: false };
    await this.send('Page.enable');
    await this.send('Page.addScriptToEvaluateOnNewDocument', { source: `(${stopwatch.toString()})()` });
    await this.send('Emulation.setDeviceMetricsOverride', screen);
    await this.send('Emulation.setTouchEmulationEnabled', { enabled: true });
    await this.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
    await this.send('Page.navigate', { url: this.host.url });
  }

  async evaluate(work, argument) {
    const { result, exceptionDetails } = await this.send('Runtime.evaluate', {
      expression: `(${work.toString()})(${JSON.stringify(argument)})`,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  touch(x, y) {
    return Promise.all([
      this.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] }),
      this.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    ]);
  }

  async rest() {
    if (!this.sessionId) return;
    this.sessionId = undefined;
    await this.send('Target.closeTarget', this.target);
  }

  async stop() {
    this.socket.terminate();
    await this.kill();
    await this.host.stop();
  }
}
