import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/find-chromium';

/** A browser that is ours to kill, with all of its processes, on a profile that outlives it. Gives its DevTools address. */
export async function launchChromium(profile) {
  const flags = [
    '--headless',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--remote-debugging-port=0',
    `--user-data-dir=${profile}`,
  ];
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  const child = spawn(findChromium() ?? chromium.executablePath(), flags, {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const endpoint = await new Promise((resolve) =>
    child.stderr.on('data', (text) => /ws:\/\/\S+/.test(text) && resolve(/ws:\/\/\S+/.exec(text)[0])),
  );
  const kill = () => Promise.all([once(child, 'exit'), process.kill(-child.pid, 'SIGKILL')]);
  return { endpoint, kill };
}
