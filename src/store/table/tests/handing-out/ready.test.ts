import { expect, test } from 'vitest';
import { psiops } from '../../../../rules/psiops/game';
import { operative } from '../../../../rules/psiops/testing/table';
import { newInvite } from '../../../../table/protocol/invite';
import { storeReady, visit } from '../../testing/handing-out';
import { Network } from '../../testing/network';
import { inTurn, seatGm } from '../../testing/tables';

const WREN = operative({ name: 'Wren', languages: ['Faroese'] });

async function table(sheets = [WREN, operative({ name: 'Ferrule' })]) {
  const network = new Network();
  const gm = await seatGm(network);
  const mission = await storeReady(gm, psiops, sheets);
  gm.session.offering.offer(mission, mission.ready);
  const [one, two] = [visit(network), visit(network)];
  await network.calm();
  async function settle(...visitors) {
    await network.calm();
    for (const { claimer } of visitors) await claimer.storing;
    await network.calm();
  }
  return { network, gm, mission, one, two, settle };
}

test('of two who claim one character at the same moment, one plays it, and the other is told and picks another', async () => {
  const { network, gm, one, two, settle } = await table();
  one.pick('Wren');
  two.pick('Wren');
  await settle(one, two);
  expect([one.claim.kind, two.claim]).toEqual(['won', { kind: 'lost', name: 'Wren', isTaken: true }]);
  expect([gm.view.teammates, await two.tab.roster()]).toEqual([[], []]);
  two.pick('Ferrule');
  await settle(two);
  const [wren] = [await one.sit(), await two.sit()];
  await network.calm();
  expect(wren.sheet).toEqual(WREN);
  // The career's figures are whole only if the log goes back to the character's making.
  expect(await wren.open.entries(1, 1)).toMatchObject([{ title: 'Created' }]);
  expect(gm.view.teammates).toMatchObject([
    { card: { name: 'Ferrule' }, isLive: true },
    { card: { name: 'Wren' }, isLive: true },
  ]);
  expect(gm.view.offers).toMatchObject([{ isTaken: true }, { isTaken: true }]);
  expect(JSON.stringify(network.overheard())).not.toContain('Faroese');
});

test('a claim waits for a GM who is away, and survives a reload before and after it is granted', async () => {
  const { network, gm, one, settle } = await table();
  network.cutOff(gm);
  one.pick('Wren');
  await network.calm({ away: [gm] });
  const reloaded = visit(network, one.phone.restart());
  expect(reloaded.claim).toMatchObject({ kind: 'waiting', name: 'Wren' });
  await reloaded.claimer.storing;
  await settle(reloaded);
  const again = visit(network, one.phone.restart());
  again.claimer.cancel();
  await settle(again);
  expect(again.claim).toEqual(reloaded.claim);
  expect((await again.tab.roster()).map(({ record }) => record.summary.name)).toEqual(['Wren']);
});

test('a claim that is released or given up goes to whoever asks next, and not to its first claimant unasked', async () => {
  const { network, gm, one, two, settle } = await table();
  one.pick('Wren');
  await settle(one);
  await one.sit();
  await inTurn(
    network,
    () => undefined,
    () => gm.session.offering.release(gm.view.offers[0].id),
  );
  expect(gm.view.offers[0].claimant).toBeUndefined();
  network.cutOff(gm);
  two.pick('Wren');
  await network.calm({ away: [gm] });
  network.cutOff(two);
  await network.calm({ away: [two] });
  expect(gm.view.offers[0].claimant).toBeDefined();
  two.claimer.cancel();
  await settle(two);
  expect([gm.view.offers[0].claimant, await two.tab.roster()]).toEqual([undefined, []]);
});

test('a restored screen gives away no character that it had given, even if the relay has forgotten', async () => {
  const { network, gm, one, two, settle } = await table();
  const backup = (await gm.tab.backUp()).data;
  const [offer] = gm.view.offers;
  one.pick('Wren');
  await settle(one);
  await one.sit();
  await network.calm();
  gm.tab.kill();
  network.restartEmpty();
  const restored = await network.secondDevice(gm, backup);
  await inTurn(
    network,
    () => restored.session.playHere(),
    () => two.claimer.claim(offer),
  );
  expect(two.claim.kind).toBe('lost');
});

test('a damaged sheet is refused as a backup’s would be, and stays on offer', async () => {
  const { gm, one, settle } = await table([{ ...WREN, hp: 'plenty' }]);
  one.pick('Wren');
  await settle(one);
  expect(one.claim).toMatchObject({
    kind: 'failed',
    reason: expect.stringContaining('The sheet of Wren is damaged'),
  });
  expect([await one.tab.roster(), gm.view.offers[0].claimant]).toEqual([[], undefined]);
});

test('a character that the GM has withdrawn or deleted cannot be claimed', async () => {
  const { gm, mission, one, two, settle } = await table();
  gm.session.offering.withdraw(gm.view.offers[0].id);
  await (await gm.tab.characters.missions()).change(mission.key, () => null);
  one.pick('Wren');
  two.pick('Ferrule');
  await settle(one, two);
  expect([one.claim, two.claim]).toMatchObject([
    { kind: 'lost', isTaken: false },
    { kind: 'lost', isTaken: false },
  ]);
});

test('a sheet that no seat could carry is refused when it is offered', async () => {
  const { gm, mission } = await table();
  const large = { ...mission.ready[0], id: 9, sheet: { ...WREN, extra: 'x'.repeat(36_000) } };
  expect(gm.session.offering.offer(mission, [large]).reason).toMatch(/over 36 kB/);
});

test('if two copies of the screen each give one character away, the GM and the second player are told', async () => {
  const { network, gm, one, two, settle } = await table();
  const backup = (await gm.tab.backUp()).data;
  const [offer] = gm.view.offers;
  one.pick('Wren');
  await settle(one);
  gm.tab.kill();
  network.restartEmpty();
  const restored = await network.secondDevice(gm, backup);
  await inTurn(
    network,
    () => restored.session.playHere(),
    () => two.claimer.claim(offer),
  );
  await settle(two);
  const first = await two.sit();
  await network.calm();
  const second = await one.sit();
  await network.calm();
  expect(restored.state.notice.text).toMatch(/^Two players have Wren/);
  expect([first.view.warnings, second.view.warnings]).toEqual([
    [],
    [expect.stringMatching(/^Another player was given Wren/)],
  ]);
  await inTurn(network, () => first.session.leave());
  expect(second.view.warnings).toEqual([]);
});

test('a screen that leaves takes no offer to its next table', async () => {
  const { network, gm } = await table();
  expect(gm.view.offers).toHaveLength(2);
  gm.session.leave();
  network.invite = newInvite(network.invite);
  gm.session.join(network.invite, true);
  await network.calm();
  expect(gm.view.offers).toEqual([]);
});

test('starting afresh keeps what is on offer, and what has been taken stays taken', async () => {
  const { network, gm, one, settle } = await table();
  one.pick('Wren');
  await settle(one);
  await one.sit();
  await network.calm();
  network.invite = newInvite(network.invite);
  gm.session.join(network.invite, true);
  const [late, later] = [visit(network), visit(network)];
  await network.calm();
  late.pick('Wren');
  later.pick('Ferrule');
  await settle(late, later);
  expect([late.claim.kind, later.claim.kind]).toEqual(['lost', 'won']);
});
