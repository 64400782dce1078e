import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';

const PATIENCE_MS = 20_000;

/** Asks until there is an answer. */
export async function until(what, ask) {
  const deadline = Date.now() + PATIENCE_MS;
  let failure;
  while (Date.now() < deadline) {
    const answer = await ask().catch((error) => void (failure = error));
    if (answer) return answer;
    await wait(100);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause: failure });
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs in the page: the control in the top tray, or else the page, whose name matches. */
function find(pattern) {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const named = (element) =>
    new RegExp(pattern).test((element.getAttribute('aria-label') ?? element.textContent).trim());
  const control = [...top.querySelectorAll('button, a')].find(named);
  control?.scrollIntoView({ block: 'center' });
  return control;
}

const ENGINES = {
  WebKitGTK: { command: 'WebKitWebDriver', wanted: {} },
  Firefox: { command: 'geckodriver', wanted: { 'moz:firefoxOptions': { args: ['-headless'] } } },
};

/** A browser over plain WebDriver, since Playwright drives only its own builds of these. */
export async function startEngine(name) {
  const { command, wanted } = ENGINES[name];
  const port = await freePort();
  const driver = spawn(command, [`--port=${port}`], { stdio: 'ignore' });
  await once(driver, 'spawn');

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await until('the driver', () => call('GET', '/status'));
  const { sessionId, capabilities } = await call('POST', '/session', {
    capabilities: { alwaysMatch: wanted },
  });
  const send = (path, body = {}) => call('POST', `/session/${sessionId}${path}`, body);
  // tsx names inner functions with a helper that the page does not have.
  const run = (work, ...args) =>
    send('/execute/sync', { script: `const __name = (f) => f; return (${work})(...arguments)`, args });

  return {
    version: capabilities.browserVersion,
    send,
    run,
    async tap(...patterns) {
      for (const pattern of patterns) {
        const [element] = Object.values(await until(pattern, () => run(find, pattern)));
        await send(`/element/${element}/click`);
        // Or the app would take the next for the second half of a double tap.
        await wait(450);
      }
    },
    sees: (text) => until(text, () => run((wanted) => document.body.textContent.includes(wanted), text)),
    async stop() {
      await call('DELETE', `/session/${sessionId}`).finally(() => driver.kill());
    },
  };
}
