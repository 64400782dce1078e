// Installs the dependencies if they are missing or out of date. Plain JavaScript, since it runs before there are any.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const current = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) =>
    !path || optional || (installed[path]?.version === version && existsSync(path)),
);

if (!current) {
  console.log('Installing dependencies…');
  process.exitCode = spawnSync('npm ci --include=dev', { stdio: 'inherit', shell: true }).status ?? 1;
}
