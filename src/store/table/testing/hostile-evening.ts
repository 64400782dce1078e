import { onTestFinished, vi } from 'vitest';
import { beamSaber } from '../../../rules/beam-saber/game';
import { BLANK_GEAR } from '../../../rules/beam-saber/moves/pilot/gear';
import { table } from '../../../rules/beam-saber/testing/table';
import { seeded } from '../../../rules/core/testing/dice';
import { isReturning } from '../../../table/requests/answers';
import { Network, sitDown } from './network';

const DAY_MS = 24 * 60 * 60 * 1000;
export const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

/** Six pilots play over a network that loses, repeats, reorders and replays. */
export async function hostileEvening(seed, turns = 90) {
  const dice = seeded(seed);
  const upTo = (sides) => dice({ sides, count: 1 })[0] - 1;
  const pick = (items) => items[upTo(items.length || 1)];
  // Ids break ties, so they are seeded too.
  let state = seed;
  const nextByte = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
  const random = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => {
    bytes.set(Array.from(bytes, nextByte));
    return bytes;
  });
  onTestFinished(() => random.mockRestore());
  const network = new Network();

  const players = [];
  for (const name of NAMES) {
    const { sheet } = table({ name });
    sheet.pilot.gear = [1, 2].map((id) => ({
      ...BLANK_GEAR,
      id,
      name: `${name}’s ${id}`,
      note: '',
      quantity: 1,
      modifiers: [],
    }));
    const seated = await network.seat(beamSaber, sheet);
    seated.phone.time += (upTo(3) - 1) * DAY_MS;
    players.push({ name, id: seated.id, phone: seated.phone, tabs: [seated] });
  }
  players[0].tabs[0].session.shared.start();
  await network.calm();
  for (const {
    tabs: [each],
  } of players.slice(1))
    each.session.shared.join(each.session.shared.offered);
  await network.calm();

  const otherThan = (player) => pick(players.filter((each) => each !== player)).tabs[0].address;
  const mine = (tab, ...states) =>
    pick(tab.deals.filter(({ from, state }) => from === tab.id && states.includes(state)));
  let made = 0;
  async function reopen(player) {
    player.tabs = [await sitDown(player.phone.restart(), player.id)];
  }

  const acts = {
    give(tab, player) {
      const what = pick(tab.session.rules.giveable(tab.sheet));
      return (
        what && tab.requests.act({ type: 'give', list: what.list, id: what.id, count: 1 }, otherThan(player))
      );
    },
    ask(tab, player) {
      const ask = { kind: 'group roll', side: 'pilot', failed: false, result: `request ${++made}.` };
      return tab.requests.act({ type: 'ask', ask, title: 'Ask' }, otherThan(player));
    },
    accept: (tab) => tab.asked[0] && tab.accept(pick(tab.asked)),
    decline: (tab) => tab.asked[0] && !tab.requests.decline(pick(tab.asked)),
    withdraw: (tab) => mine(tab, 'sent') && !tab.requests.withdraw(mine(tab, 'sent')),
    takeBack(tab) {
      const deal = pick(tab.deals.filter((each) => isReturning(each, tab.id)));
      return deal && tab.accept(deal);
    },
    // Undoing the first step would leave the squad.
    undo: (tab) =>
      tab.state.latest && !/shared squad|Share the/.test(tab.state.latest.title) && !tab.state.undo(),
    redo: (tab) => tab.state.undone && !tab.state.redo(),
    roll: (tab) => tab.state.dispatch({ type: 'freeRoll', sides: 6, count: 2, modifier: 0 }),
    tap: (tab) => tab.adjust('Stress', tab.sheet.stress > 2 ? -1 : 1),
    addAsset: (tab) =>
      tab.state.dispatch({ type: 'entry', list: 'assets', id: null, edit: { name: `Asset ${++made}` } }),
    addXp: (tab) => tab.adjust('Squad XP', 1),
    keepSquad: (tab) => tab.session.shared.handTo(tab.id, tab.sheet.name),
  };
  const mishaps = {
    async secondTab(player) {
      if (player.tabs.length < 2) player.tabs.push(await sitDown(player.phone.openTab(), player.id));
    },
    reload: reopen,
    backUp: async (player) => (player.backup = (await player.tabs[0].tab.backUp()).data),
    async restore(player) {
      if (!player.backup) return;
      const tab = player.phone.restart();
      // A new phone remembers no seats. What it then gives before it has heard from anyone, nothing could tell from its own.
      if (upTo(2)) await player.phone.db.seats.clear().then(() => (player.isBlind = true));
      await tab.import({ ...player.backup, teammates: [] }, { resolution: 'replace' });
      player.wasRestored = true;
      await reopen(player);
    },
    sleep(player) {
      for (const line of network.liveLines) if (line.tab.phone === player.phone) network.cut(line);
      player.phone.time += 60 * 60 * 1000;
    },
    restartRelay: () => network.restartEmpty(),
  };

  function weather() {
    for (const line of network.liveLines) if (upTo(3) === 0) network.connect(line);
    const { inFlight, everSent } = network;
    const { topic, payload } = pick(everSent);
    if (upTo(4) === 0) inFlight.push({ envelope: pick(everSent) });
    if (upTo(8) === 0)
      inFlight.push({
        envelope: { topic, payload: payload.with(upTo(payload.length), 7).subarray(upTo(2)) },
      });
    for (let count = upTo(inFlight.length + 1); count > 0 && inFlight.length > 0; count--) {
      const [message] = inFlight.splice(upTo(inFlight.length), 1);
      const fate = upTo(8);
      if (fate > 0) network.deliver(message);
      if (fate === 1) inFlight.push(message);
    }
  }

  const weighted = [
    ...Object.keys(acts),
    'give',
    'give',
    'give',
    'accept',
    'accept',
    'accept',
    'undo',
    'undo',
  ];
  for (let turn = 0; turn < turns; turn++) {
    const player = pick(players);
    if (upTo(6) === 0) await mishaps[pick([...Object.keys(mishaps), 'backUp', 'restore'])](player);
    // Two tabs act at the same moment, before either has heard from the other.
    else if (!player.isBlind) for (const tab of player.tabs) acts[pick(weighted)](tab, player);
    for (const { phone } of players) phone.time += 500;
    await network.rest([player.phone]);
    weather();
    await network.rest(network.phones.filter(({ tabs }) => tabs.some(({ jobs }) => jobs.length > 0)));
  }

  await network.pass(60);
  await network.pass(60);
  for (const {
    tabs: [tab],
  } of players)
    for (const deal of tab.asked)
      if (upTo(2)) tab.accept(deal);
      else tab.requests.decline(deal);
  await network.calm();
  for (const {
    tabs: [tab],
  } of players)
    for (const deal of tab.deals) if (isReturning(deal, tab.id)) tab.accept(deal);
  await network.pass(25);

  return players;
}
