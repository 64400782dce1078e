// @vitest-environment node
import { beforeEach, expect, test, vi } from 'vitest';
import { loadGame } from '../../../../rules/core/testing/games';
import { newInvite } from '../../../../table/protocol/invite';
import { MemoryHost } from '../../../safe-copy/testing/memory-host';
import { uploadPicture } from '../../handouts/picture-transfer';
import { handoutsOf, send } from '../../testing/handing-out';
import { sitDown } from '../../testing/network';
import { inTurn, pair, readableBy, seatGm } from '../../testing/tables';

beforeEach(() => void vi.stubGlobal('location', new URL('https://host.test/')));

const IMAGE = `data:image/jpeg;base64,${'PLAN'.repeat(20)}`;

async function table({ relay = 'wss://host.test/relay', code } = {}) {
  const { network, ann, bo } = await pair({ joins: false });
  const host = new MemoryHost(code);
  Object.assign(network, { invite: newInvite({ ...network.invite, relay }), fetch: host.fetch });
  const gm = await seatGm(network);
  await inTurn(network, () => [ann, bo].forEach(({ session }) => session.join(network.invite, false)));
  const picture = await (await gm.tab.characters.pictures()).add(IMAGE);
  const imageOn = async ({ tab }) => (await tab.characters.pictures()).get(picture);
  return { network, host, gm, ann, bo, picture, imageOn };
}
const troubleOf = ({ session }) => session.pictures.status.getState().trouble;

test('a picture goes sealed through the host, to those who were sent it, and into their backups', async () => {
  const { network, host, gm, ann, bo, picture, imageOn } = await table();
  await inTurn(network, () => send(gm, '', [ann], { picture }));
  expect([await imageOn(ann), await imageOn(bo), gm.view.uploading]).toEqual([IMAGE, null, []]);
  expect((await ann.tab.backUp()).data.pictures).toEqual([{ id: picture, image: IMAGE }]);
  const seen = host.requests.map(({ url, headers, body }) => [
    url,
    headers,
    body && Buffer.from(body).toString('latin1'),
  ]);
  const { key } = handoutsOf(ann)[0].handout.pictureAt;
  const secrets = new RegExp(['PLANPLAN', picture, key, network.invite.secret].join('|'));
  expect(JSON.stringify([seen, readableBy(bo, network)])).not.toMatch(secrets);
});

test('an upload goes on after an outage and a reload, though the mission has ended', async () => {
  const { network, host, gm, ann, picture, imageOn } = await table();
  network.fetch = () => Promise.reject(new TypeError('Failed to fetch'));
  gm.state.dispatch({ type: 'startMission', name: 'One' });
  await inTurn(
    network,
    () => send(gm, 'Look', [], { picture }),
    () => gm.state.dispatch({ type: 'endMission' }),
  );
  expect([troubleOf(gm), handoutsOf(ann).length, await imageOn(ann)]).toEqual(['unreachable', 1, null]);
  await (await gm.tab.characters.pictures()).dropUnused();
  await sitDown(gm.phone.restart(loadGame), gm.id);
  await network.calm();
  network.fetch = host.fetch;
  await network.pass(65);
  expect(await imageOn(ann)).toBe(IMAGE);
});

test('a host with an access code takes pictures once the GM has entered it, and players need none', async () => {
  const { network, gm, ann, picture, imageOn } = await table({ code: 'swordfish' });
  await inTurn(
    network,
    () => send(gm, '', [], { picture }),
    () => gm.session.pictures.enterCode('trout'),
  );
  expect(troubleOf(gm)).toBe('needs code');
  await inTurn(network, () => gm.session.pictures.enterCode('swordfish'));
  expect([troubleOf(gm), await imageOn(ann)]).toEqual([null, IMAGE]);
});

test('a full host is named as the reason', async () => {
  const { network, host, gm, picture } = await table();
  host.isFull = true;
  await inTurn(network, () => send(gm, '', [], { picture }));
  expect([troubleOf(gm), gm.view.uploading]).toEqual(['full', [picture]]);
});

test('a picture whose hash is not the one that was sent is not kept', async () => {
  const { network, host, gm, ann, picture, imageOn } = await table();
  network.fetch = () => Promise.reject(new TypeError('Failed to fetch'));
  await inTurn(network, () => send(gm, '', [ann], { picture }));
  gm.tab.kill();
  network.fetch = host.fetch;
  expect(await uploadPicture(host.fetch, handoutsOf(ann)[0].handout.pictureAt, `${IMAGE}AAAA`)).toBeNull();
  await network.pass(65);
  expect([await imageOn(ann), await ann.phone.db.pictures.count()]).toEqual([null, 0]);
});

test('at another broker no request is made for a store, and only the words go', async () => {
  const { network, host, gm, ann, picture } = await table({ relay: 'wss://broker.test/mqtt' });
  await inTurn(
    network,
    () => gm.session.pictures.check(),
    () => send(gm, 'Look', [], { picture }),
  );
  expect([troubleOf(gm), host.requests, handoutsOf(ann)[0].handout.picture]).toEqual([
    'no store',
    [],
    undefined,
  ]);
});

test('a picture that had not gone when the table started afresh comes by the new table', async () => {
  const { network, host, gm, ann, picture, imageOn } = await table();
  network.fetch = () => Promise.reject(new TypeError('Failed to fetch'));
  await inTurn(network, () => send(gm, '', [ann], { picture }));
  network.invite = newInvite(network.invite);
  await inTurn(network, () => [gm, ann].forEach(({ session }) => session.join(network.invite, false)));
  network.fetch = host.fetch;
  await network.pass(130);
  expect(await imageOn(ann)).toBe(IMAGE);
});
