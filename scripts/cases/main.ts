import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as v from 'valibot';
import { runCase } from './run';

function readCases(file: string): unknown[] {
  // npm runs scripts in the project's folder, and remembers the caller's.
  const text = readFileSync(resolve(process.env.INIT_CWD ?? '.', file), 'utf8');
  const data: unknown = JSON.parse(text.replace(/^\uFEFF/, ''));
  if (!Array.isArray(data)) throw new Error('it is not a list of cases');
  return data;
}

function main(file: string): number {
  const cases = readCases(file);
  let failed = 0;
  for (const [index, each] of cases.entries()) {
    const name = v.is(v.object({ name: v.string() }), each) ? each.name : `case ${index + 1}`;
    const mismatches = runCase(each);
    for (const mismatch of mismatches) console.log(`FAIL ${name}: ${mismatch}`);
    if (mismatches.length > 0) failed += 1;
  }
  console.log(`${cases.length - failed} passed, ${failed} failed`);
  return failed === 0 ? 0 : 1;
}

const file = process.argv[2];
try {
  if (file) process.exitCode = main(file);
  else throw new Error('usage: npm run cases -- FILE');
} catch (error) {
  console.error(
    `${file ? `Cannot read ${file}: ` : ''}${error instanceof Error ? error.message : String(error)}`,
  );
  process.exitCode = 2;
}
