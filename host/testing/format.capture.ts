// Records a safe copy as both hosts store it: CAPTURE=host/fixtures/format-N.json npx vitest run format.capture
import { writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { loadGame } from '../../src/rules/core/testing/games';
import { Keys } from '../../src/safe-copy/sealing';
import { Device, lengthen, picture } from '../../src/store/safe-copy/testing/devices';
import { fixtureText } from '../../src/store/testing/fixtures';
import { HOSTS, smallApp } from './hosts';

test('a safe copy of every game, with a long journal, a book, the bin and an erased character', async () => {
  const app = smallApp();
  const host = await HOSTS['the Cloudflare Worker'](app.directory);
  onTestFinished(() => host.stop().finally(app.remove));
  const phone = new Device({ fetch }, loadGame);
  const { characters } = phone.tab;
  for (const backup of ['psiops-1', 'alien-2', 'twilight-2', 'beam-saber-2', 'sojourner-2'])
    await phone.tab.import(JSON.parse(fixtureText(backup)));
  const screen = await loadGame('gm');
  characters.create(screen, screen.blank());
  const [long, binned, erased] = [
    await phone.tab.create(),
    await phone.tab.create(),
    await phone.tab.create(),
  ];
  await lengthen(phone, long.id, 560);
  long.notes.write('We met the courier.', { id: 'n1', at: 5, chapter: 0 });
  long.notes.setPortrait(picture('portrait'));
  const lockpick = { shelf: 'items', fields: { name: 'Lockpick' } };
  await (await characters.bookKeeper()).change(await loadGame('psiops'), { put: [lockpick] });
  await (await phone.controls()).turnOn(host.url);
  await phone.sync();
  await characters.roster.setBinned(erased.id, true);
  await characters.roster.emptyBin();
  await characters.roster.setBinned(binned.id, true);
  expect(await phone.sync()).toBe('up to date');

  const { words } = phone.state.settings;
  const { space } = new Keys(words);
  const rows = await host.rows(space);
  // The dogtag command keeps the same bytes as files of the same names.
  const files = Object.fromEntries(rows.flatMap(([key, { base64 }]) => (base64 ? [[key, base64]] : [])));
  const had = { characters: await phone.everyone(), books: (await characters.books()).found };
  writeFileSync(process.env.CAPTURE, JSON.stringify({ words, space, files, rows, ...had }), { flag: 'wx' });
});
