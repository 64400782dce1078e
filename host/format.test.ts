// A safe copy that a release stored opens in every later one. testing/format.capture.ts records a new format's fixture.
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { loadGame } from '../src/rules/core/testing/games';
import { Device } from '../src/store/safe-copy/testing/devices';
import { HOSTS, smallApp } from './testing/hosts';

const app = smallApp();
afterAll(app.remove);

describe.each(Object.keys(HOSTS))('%s', (kind) => {
  let host;
  beforeAll(async () => void (host = await HOSTS[kind](app.directory)), 120_000);
  afterAll(() => host.stop());

  test.each(readdirSync('host/fixtures'))(
    'serves %s, from which a new phone gets everything',
    async (name) => {
      const fixture = JSON.parse(readFileSync(`host/fixtures/${name}`, 'utf8'));
      await host.load(fixture);
      const phone = new Device({ fetch }, loadGame);
      expect(await phone.join({ state: { settings: { words: fixture.words, host: host.url } } })).toBe(
        'up to date',
      );
      expect(await phone.everyone()).toEqual(fixture.characters);
      expect((await phone.tab.characters.books()).found).toEqual(fixture.books);
      for (const { id, binned } of fixture.characters)
        expect((await phone.tab.open(id)).problem).toBe(binned ? 'binned' : undefined);
    },
  );
});
