// @vitest-environment node
import { expect, test } from 'vitest';
import { loadGame } from '../../../rules/core/testing/games';
import { pictureIdOf } from '../../pictures';
import { Device, inStep, picture } from '../testing/devices';

const MAP = picture('a map');
const imageOn = async ({ tab }, id) => (await tab.characters.pictures()).get(id);

function missionWith(id) {
  const handouts = [{ id: 2, name: 'Map', text: '', picture: id, isPrivate: false }];
  const empty = { readAloud: '', secret: '', foes: [], people: [], clocks: [], loot: [], tables: [] };
  const scenes = [{ ...empty, id: 1, name: 'The ice', handouts }];
  return { key: 'k1', name: 'Salt Harbor', game: 'psiops', briefing: '', secret: '', ready: [], scenes };
}

async function withMission() {
  const devices = await inStep(loadGame);
  const { phone, tablet } = devices;
  const map = await (await phone.tab.characters.pictures()).add(MAP);
  const missions = await phone.tab.characters.missions();
  await missions.change('k1', () => missionWith(map));
  expect([await phone.sync(), await tablet.sync()]).toEqual(['up to date', 'up to date']);
  return { ...devices, map, missions };
}

const handoutOf = (map) => ({
  id: 'h1',
  at: 1,
  chapter: 0,
  handout: { title: 'Map', from: 'GM', picture: map },
});

test('a new phone gets missions, handouts and their pictures', async () => {
  const { host, phone, onPhone, id, map } = await withMission();
  onPhone.notes.write('The cable room is marked.', handoutOf(map));
  await phone.sync();
  const found = new Device(host, loadGame);
  expect(await found.join(phone)).toBe('up to date');
  expect(await (await found.tab.characters.missions()).list()).toEqual([missionWith(map)]);
  expect((await found.whole(id)).dated).toEqual([{ ...handoutOf(map), text: 'The cable room is marked.' }]);
  expect(await imageOn(found, map)).toBe(MAP);
});

test('a picture goes from every device with the last thing that shows it', async () => {
  const { phone, tablet, map, missions } = await withMission();
  await missions.change('k1', () => null);
  for (const device of [phone, tablet, phone]) expect(await device.sync()).toBe('up to date');
  expect([await imageOn(phone, map), await imageOn(tablet, map)]).toEqual([null, null]);
});

test('a picture that another device has meanwhile put to use comes back', async () => {
  const { phone, tablet, onTablet, map, missions } = await withMission();
  onTablet.notes.write('The cable room is marked.', handoutOf(map));
  await missions.change('k1', () => null);
  for (const device of [phone, tablet, phone]) expect(await device.sync()).toBe('up to date');
  expect([await imageOn(phone, map), await imageOn(tablet, map)]).toEqual([MAP, MAP]);
});

test('two devices that both edit a mission keep both, and agree on which a screen is running', async () => {
  const { phone, tablet, missions } = await withMission();
  const onTablet = await tablet.tab.characters.missions();
  await missions.change('k1', (stored) => ({ ...stored, secret: 'From the phone.' }));
  await onTablet.change('k1', (stored) => ({ ...stored, secret: 'From the tablet.' }));
  for (const device of [phone, tablet, phone]) expect(await device.sync()).toBe('up to date');
  const kept = await missions.list();
  expect(kept.map(({ secret }) => secret).toSorted()).toEqual(['From the phone.', 'From the tablet.']);
  expect(await onTablet.list()).toEqual(kept);
});

test('a handout that lands on two devices is kept once, and its picture comes from the one that fetched it', async () => {
  const { phone, tablet, onPhone, onTablet, id } = await inStep(loadGame);
  const map = pictureIdOf(MAP);
  onPhone.notes.write('Map', handoutOf(map));
  onTablet.notes.write('Map', { ...handoutOf(map), at: 2 });
  for (const device of [phone, tablet, phone]) expect(await device.sync()).toBe('up to date');
  await (await tablet.tab.characters.pictures()).add(MAP);
  for (const device of [tablet, phone]) expect(await device.sync()).toBe('up to date');
  const [here, there] = [(await phone.whole(id)).dated, (await tablet.whole(id)).dated];
  expect([here, there]).toMatchObject([[{ text: 'Map' }], [{ text: 'Map' }]]);
  expect(await imageOn(phone, map)).toBe(MAP);
});
