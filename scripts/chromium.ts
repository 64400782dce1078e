// Makes sure that the browser tests have a browser, or fails. They are never skipped.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './find-chromium';

function isRootOnDebian(): boolean {
  return (
    process.getuid?.() === 0 &&
    existsSync('/etc/os-release') &&
    /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}

const isThere = (): boolean => existsSync(findChromium() ?? chromium.executablePath());

// The whole browser would do, but the tests take much longer in it.
const lacksShell = isRootOnDebian() && !existsSync('/usr/bin/chromium-headless-shell');

if ((lacksShell || !isThere()) && !process.env.CHROMIUM_PATH) {
  const install = isRootOnDebian()
    ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium-headless-shell'
    : 'npx playwright install chromium';
  console.log(`Installing Chromium: ${install}`);
  spawnSync(install, { stdio: 'inherit', shell: true });
}

if (!isThere()) {
  const tried = process.env.CHROMIUM_PATH
    ? `There is none at ${process.env.CHROMIUM_PATH}.`
    : 'None could be installed.';
  console.error(`The browser tests need Chromium. ${tried} Put one on PATH, or name it in CHROMIUM_PATH.`);
  process.exitCode = 1;
}
