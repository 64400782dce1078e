import { act, cleanup, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { CharactersContext } from '../../../panels/common/characters';
import { joinPath } from '../../../panels/common/routes';
import { psiops } from '../../../rules/psiops/game';
import { Phone, stored } from '../../../store/testing/phone';
import { newInvite, packInvite } from '../../../table/protocol/invite';
import { usePageMessage } from '../../page-message';
import { openWaitingInvite, useInstallPrompt } from '../../pwa/install';
import { InstallOffer } from '../../pwa/InstallOffer';
import { FromSafari } from '../../roster/FromSafari';
import { later } from '../../startup/later';
import { KeepIt } from './KeepIt';

const device = vi.hoisted(() => ({ isIos: false, isInstalled: false }));
vi.mock('../../../ui/browser/platform', () => ({
  isIos: () => device.isIos,
  isInstalled: () => device.isInstalled,
  isIosTab: () => device.isIos && !device.isInstalled,
  isIosApp: () => device.isIos && device.isInstalled,
}));
await later.load();
afterEach(() => {
  vi.unstubAllGlobals();
  localStorage.clear();
});

const [hosted, onLaptop] = ['wss://club.example/relay', 'ws://192.168.1.5:4173/relay'].map((relay) =>
  newInvite({ name: 'Friday', game: 'psiops', relay }),
);

const [SAFARI, APP, ANDROID] = [{ isIos: true }, { isIos: true, isInstalled: true }, {}];

function show(where, ui, { tab = new Phone().openTab(), isSecure = true } = {}) {
  cleanup();
  Object.assign(device, { isIos: false, isInstalled: false }, where);
  vi.stubGlobal('isSecureContext', isSecure);
  return render(<CharactersContext value={tab.characters}>{ui}</CharactersContext>).container;
}

const keepIt = (invite, more) => <KeepIt invite={invite} isRefused={false} records={[]} {...more} />;

function player() {
  const user = userEvent.setup();
  return async (...names) => {
    for (const name of names) await user.click(await screen.findByRole('button', { name }));
  };
}

const atInvite = (invite) => waitFor(() => expect(location.hash).toBe(`#${joinPath(packInvite(invite))}`));

/** Copies the invite in Safari, with whoever is stored in `from`, and pastes that in the installed app. */
async function carry(from, button, app) {
  const tap = player();
  location.hash = '/characters';
  show(SAFARI, keepIt(hosted), { tab: from });
  await tap('Show me', button);
  show(APP, <FromSafari />, { tab: app });
  await tap('Paste');
}

test('one copy and one paste take the invite from Safari into the installed app', async () => {
  const app = new Phone().openTab();
  await carry(undefined, 'Copy the invite', app);
  await atInvite(hosted);
  expect(await app.roster()).toEqual([]);
});

test('a character that was made in Safari comes along with the invite', async () => {
  const [wren, app] = [await stored({ name: 'Wren' }), new Phone().openTab()];
  await carry(wren.tab, 'Copy the invite and Wren', app);
  await atInvite(hosted);
  expect((await app.roster()).map(({ id }) => id)).toEqual([wren.id]);
});

test('the invite waits while the player chooses between two copies of a character', async () => {
  const [wren, app] = [await stored({ name: 'Wren' }), new Phone().openTab()];
  await app.import((await wren.tab.backUp()).data);
  wren.adjust('hp', -1);
  const asked = new Promise((resolve) => usePageMessage.subscribe(({ conflict }) => conflict && resolve()));
  await carry(wren.tab, 'Copy the invite and Wren', app);
  await act(() => asked);
  expect(location.hash).toBe('#/characters');
  usePageMessage.setState({ conflict: null });
  await atInvite(hosted);
});

/** Wren and a book have come over from Safari once, and a new invite has now opened there. */
async function movedEarlier() {
  const [wren, app] = [await stored({ name: 'Wren' }), new Phone().openTab()];
  const entries = [{ shelf: 'items', fields: { name: 'Locket' }, at: 1 }];
  const { data } = await wren.tab.backUp();
  await wren.tab.import({ ...data, characters: [], books: [{ game: 'psiops', version: 1, entries }] });
  async function again() {
    await carry(wren.tab, 'Copy the invite and Wren', app);
    await atInvite(hosted);
  }
  await again();
  return { wren, app, again };
}

test('a later invite does not ask about Safari’s old copy of a character that has been played on in the app', async () => {
  const { wren, app, again } = await movedEarlier();
  (await app.open(wren.id)).adjust('hp', -1);
  await again();
  expect(usePageMessage.getState().message.text).toMatch(/^Wren came over before/);
  expect((await app.roster()).map(({ record }) => record.summary.vitals[0].value)).toEqual([5]);
});

test('a later invite brings back nothing that was deleted in the app', async () => {
  const { wren, app, again } = await movedEarlier();
  const [book] = (await app.characters.books()).found;
  await app.characters.roster.setBinned(wren.id, true);
  await (await app.characters.bookKeeper()).change(psiops, { remove: book.entries });
  await again();
  expect((await app.characters.roster.list()).found.map(({ binned }) => binned)).toEqual([true]);
  expect((await app.characters.books()).found).toEqual([]);
});

test('a character that has been played in Safari since it came over is asked about', async () => {
  const { wren, app } = await movedEarlier();
  wren.adjust('hp', -1);
  const asked = new Promise((resolve) => usePageMessage.subscribe(({ conflict }) => conflict && resolve()));
  await carry(wren.tab, 'Copy the invite and Wren', app);
  await act(() => asked);
  expect(usePageMessage.getState().conflict.arrivals).toMatchObject([{ rival: { id: wren.id } }]);
  usePageMessage.setState({ conflict: null });
  await atInvite(hosted);
});

test('a clipboard with nothing of Dogtag’s leads to the tray that scans', async () => {
  const tap = player();
  await navigator.clipboard.writeText('Milk, 2 eggs');
  show(APP, <FromSafari />);
  await tap('Paste');
  expect(await screen.findByRole('button', { name: 'Scan a code' })).toBeVisible();
});

test.each([
  ['at the laptop’s address', false],
  ['at an address with HTTPS', true],
])('Safari %s does not send a laptop’s invite to the installed app', (_, isSecure) => {
  show(SAFARI, keepIt(onLaptop), { isSecure });
  expect(screen.queryByRole('button')).toBeNull();
});

test('the installed app sends a laptop’s invite to Safari once it is refused, with the character', async () => {
  const [wren, tap] = [await stored({ name: 'Wren' }), player()];
  expect(show(APP, keepIt(onLaptop))).toBeEmptyDOMElement();
  show(APP, keepIt(onLaptop, { isRefused: true, records: [wren.state.timeline.record] }), { tab: wren.tab });
  await tap('Show me', 'Copy Wren');
  expect(screen.getByRole('dialog')).toHaveTextContent(/Camera.*Safari.*Paste a character/);
  expect(JSON.parse(await navigator.clipboard.readText()).characters).toMatchObject([{ id: wren.id }]);
});

test('another browser that refuses a laptop is given a link to the invite there', async () => {
  show(ANDROID, keepIt(onLaptop, { isRefused: true }));
  await player()('Show me');
  expect(screen.getByRole('link').href).toBe(`http://192.168.1.5:4173/#${joinPath(packInvite(onLaptop))}`);
});

test.each([
  ['Safari', SAFARI],
  ['a Home Screen app', APP],
])('%s on plain http is warned of erasure, at the invite and on the roster', (_, where) => {
  for (const ui of [keepIt(onLaptop), <InstallOffer key="offer" />])
    expect(show(where, ui, { isSecure: false })).toHaveTextContent(/Safari may erase.*back up/);
});

test('an app that is installed from an invite opens on that invite, once', async () => {
  const prompt = vi.fn<() => void>();
  useInstallPrompt.setState({ prompt: { prompt } });
  show(ANDROID, keepIt(hosted));
  await player()('Install');
  expect(prompt).toHaveBeenCalledOnce();
  device.isInstalled = true;
  const opening = () => ((location.hash = ''), openWaitingInvite(), location.hash);
  expect([opening(), opening()]).toEqual([`#${joinPath(packInvite(hosted))}`, '']);
});
