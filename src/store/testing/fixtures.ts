import { readFileSync } from 'node:fs';

export const fixtureText = (name = 'psiops-1') => readFileSync(`src/store/fixtures/${name}.json`, 'utf8');
