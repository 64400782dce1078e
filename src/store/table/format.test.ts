import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unpackInvite } from '../../table/protocol/invite';
import { Network, sitDown } from './testing/network';

// A pilot and a GM's screen as they were backed up, their table's invite, and a teammate's sealed seat. The file never changes.
const { invite, topic, payload, backup } = JSON.parse(
  readFileSync('src/store/table/fixtures/table-1.json', 'utf8'),
);

test('a table of format 1 is taken up again', async () => {
  expect(unpackInvite(invite)).toMatchObject({ name: 'Friday', relay: 'ws://relay.test' });
  const network = new Network();
  network.retained.set(topic, { topic, payload: new Uint8Array(Buffer.from(payload, 'base64')) });
  const tab = network.newPhone().openTab();
  await tab.import(backup);
  const idOf = (game) => backup.characters.find((each) => each.game === game).id;
  expect((await tab.open(idOf('gm'))).sheet).toMatchObject({ name: 'Friday', game: 'beam-saber' });

  const ito = await sitDown(tab, idOf('beam-saber'));
  await network.calm();
  ito.accept();
  expect(ito.view.feed).toMatchObject([{ name: 'Sato', events: [{ total: 4 }] }]);
  expect(ito.sheet).toMatchObject({ squad: { Materiel: 2 }, pilot: { gear: [{ name: 'Rope' }] } });
});
