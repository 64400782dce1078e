import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import cases from './psiops.json';
import { runCase } from './run';

test.each(cases)('$name', (each) => {
  expect(runCase(each)).toEqual([]);
});

const step = (words) =>
  JSON.parse(`{"name": "x", "steps": [{"do": "action", "attribute": "strength", ${words}}]}`);

test.each([
  ['"dice": [3, 4], "then": {"total": 8}', /total is 7, expected 8/],
  ['"dice": [3, 4, 5]', /dice left over: 5/],
  ['"dice": [3]', /too few dice/],
  ['"dice": [3, 9]', /not played.*1 to 6/],
  ['"dice": [3, 4], "then": {"totl": 7}', /not a case.*totl/],
  ['"dice": [3, 4], "advantge": true', /not a case.*advantge/],
])('a case with %s fails', (words, message) => {
  expect(runCase(step(words)).join()).toMatch(message);
});

test('the command prints each mismatch, ends with the count, and exits 1', () => {
  const folder = mkdtempSync(join(tmpdir(), 'dogtag-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'cases.json');
  writeFileSync(file, JSON.stringify([cases[0], step('"dice": [1, 1], "then": {"momentum": 9}')]));
  const { status, stdout } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/cases/main.ts', file], {
    encoding: 'utf8',
  });
  expect(stdout).toBe('FAIL x: step 1 (action): momentum is 2, expected 9\n1 passed, 1 failed\n');
  expect(status).toBe(1);
});
