// @vitest-environment node
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GAMES, loadGame } from '../../../rules/core/testing/games';
import { gm } from '../../../rules/gm/game';
import { fixtureText } from '../../testing/fixtures';
import { Device, inStep, lengthen } from '../testing/devices';
import { HOST, MemoryHost } from '../testing/memory-host';

const offline = () => Promise.reject(new TypeError('Failed to fetch'));
const entriesOn = async (device) => (await device.everyone()).flatMap(({ log }) => log.map(({ id }) => id));

async function restoredFrom(host, owner) {
  const found = new Device(host.clone(), owner.loadGame);
  await found.join(owner);
  return found;
}

describe('a new phone gets', () => {
  const fixtures = readdirSync('src/store/fixtures').map((file) => file.replace('.json', ''));
  test.each(fixtures)('the released backup %s, and can open it', async (name) => {
    const lost = new Device(new MemoryHost(), loadGame);
    await lost.tab.import(JSON.parse(fixtureText(name)));
    expect(await lost.turnOn()).toBe('up to date');
    const found = await restoredFrom(lost.host, lost);
    const everyone = await found.everyone();
    expect([everyone.length > 0, everyone]).toEqual([true, await lost.everyone()]);
    expect(await found.tab.characters.books()).toEqual(await lost.tab.characters.books());
    for (const { id } of everyone) expect(await found.tab.open(id)).not.toHaveProperty('problem');
  });

  test('a character of each game, and a GM’s screen', async () => {
    const lost = new Device(new MemoryHost(), loadGame);
    for (const game of GAMES) lost.tab.characters.quickStart(game);
    lost.tab.characters.create(gm, { ...gm.blank(), name: 'Friday' });
    expect(await lost.turnOn()).toBe('up to date');
    const everyone = await (await restoredFrom(lost.host, lost)).everyone();
    expect([everyone.length, everyone]).toEqual([GAMES.length + 1, await lost.everyone()]);
  });
});

describe('while an older journal is arriving', () => {
  /** A new phone that has Ann's sheet and the last 20 of her 520 entries. `letIn` lets it fetch the rest. */
  async function arriving() {
    const { host, phone, tablet, onTablet, id } = await inStep();
    const { data: backup } = await phone.tab.backUp();
    await lengthen(phone, id, 520);
    await phone.sync();
    const found = new Device(host);
    const { pieces } = (await phone.db.copies().get(`character ${id}`)).head;
    const older = [pieces['1-250'], pieces['251-500']];
    found.network = (url, init) =>
      older.some((piece) => url.endsWith(piece)) ? offline() : host.fetch(url, init);
    await found.join(phone);
    expect((await found.whole(id)).log).toHaveLength(20);
    const letIn = () => (found.network = host.fetch);
    return { host, phone, tablet, onTablet, found, id, backup, letIn };
  }

  test('Duplicate is refused, and says why', async () => {
    const { found, id } = await arriving();
    await found.tab.characters.roster.duplicate(id);
    expect([(await found.everyone()).length, JSON.stringify(found.tab.status)]).toEqual([
      1,
      expect.stringContaining('older journal'),
    ]);
  });

  test('Replace is refused, since the copy in the bin would lack it', async () => {
    const { found, id, backup, letIn } = await arriving();
    expect((await found.tab.plan(backup)).refusals).toEqual([expect.stringContaining('still coming')]);
    letIn();
    await found.sync();
    expect((await found.whole(id)).log).toHaveLength(520);
  });

  test.each(['mine', 'theirs'])('a choice of %s leaves both sides with all of it', async (side) => {
    const { phone, found, id, letIn } = await arriving();
    for (const device of [phone, found]) (await device.tab.open(id)).adjust('hp', -1);
    await phone.sync();
    letIn();
    expect([await found.sync(), await found.choose(side)]).toEqual(['choose', 'up to date']);
    expect((await found.everyone()).map(({ log }) => log.length)).toEqual([521, 521]);
  });

  test('play here outlasts an emptied bin there, and does not wait for the journal for ever', async () => {
    const { phone, found, id, letIn } = await arriving();
    (await found.tab.open(id)).adjust('hp', -1);
    await phone.tab.characters.roster.setBinned(id, true);
    await phone.tab.characters.roster.emptyBin();
    letIn();
    for (const device of [phone, found, phone]) expect(await device.sync()).toBe('up to date');
    expect((await phone.whole(id)).log).toHaveLength(21);
  });

  describe('and the host loses it, the player can go on without it', () => {
    async function withoutIt() {
      const devices = await arriving();
      const { host, phone, found, id, letIn } = devices;
      const { data: whole } = await phone.tab.backUp(id);
      host.spaces.clear();
      letIn();
      await found.sync();
      expect(found.state.standing.lostJournals).toEqual([{ id, name: 'Ann' }]);
      await (await found.controls()).goOnWithoutJournal(id);
      return { ...devices, whole };
    }

    test('which lasts, and allows Duplicate and Replace', async () => {
      const { found, id, backup } = await withoutIt();
      (await found.tab.open(id)).adjust('hp', -1);
      expect(await found.sync()).toBe('up to date');
      found.reload();
      await found.tab.characters.roster.duplicate(id);
      expect([await found.sync(), (await found.everyone()).length]).toEqual(['up to date', 2]);
      expect((await found.tab.plan(backup)).refusals).toEqual([]);
    });

    test('and gets it after all from a device that turns up', async () => {
      const { phone, found, id } = await withoutIt();
      (await found.tab.open(id)).adjust('hp', -1);
      for (const device of [found, phone, found]) expect(await device.sync()).toBe('up to date');
      for (const device of [phone, found]) expect((await device.whole(id)).log).toHaveLength(521);
    });

    test('or from a backup, which fills the host', async () => {
      const { host, found, id, whole } = await withoutIt();
      await found.tab.import(whole, { resolution: 'replace' });
      expect(await found.sync()).toBe('up to date');
      expect((await (await restoredFrom(host, found)).whole(id)).log.length).toBeGreaterThanOrEqual(520);
    });

    test('and a device that is behind those runs follows, and keeps the entries that it has', async () => {
      const { found, tablet, id } = await withoutIt();
      const { log: own } = await tablet.whole(id);
      await tablet.sync();
      expect(tablet.state.standing.lostJournals).toEqual([{ id, name: 'Ann' }]);
      expect((await tablet.whole(id)).log).toEqual([...own, ...(await found.whole(id)).log]);

      await (await tablet.controls()).goOnWithoutJournal(id);
      (await tablet.tab.open(id)).adjust('hp', -1);
      expect([await tablet.sync(), await found.sync()]).toEqual(['up to date', 'up to date']);
      expect((await found.whole(id)).sheet).toEqual((await tablet.whole(id)).sheet);
    });

    test.each(['mine', 'theirs'])('and one that has played meanwhile can pick %s', async (side) => {
      const { tablet, onTablet, id } = await withoutIt();
      onTablet.adjust('hp', -1);
      const { log: own } = await tablet.whole(id);
      async function goOn() {
        if (tablet.state.standing.lostJournals?.length)
          await (await tablet.controls()).goOnWithoutJournal(id);
        return tablet.sync();
      }
      await tablet.sync();
      expect(await goOn()).toBe('choose');
      await tablet.choose(side);
      if ((await goOn()) === 'choose') await tablet.choose(side);
      expect(await goOn()).toBe('up to date');
      const logs = (await tablet.everyone()).map(({ log }) => log.length);
      expect(logs.toSorted((a, b) => a - b)).toEqual([own.length, 20]);
    });

    test('and can still pick between two sheets', async () => {
      const { host, found, id } = await withoutIt();
      const other = new Device(host);
      await other.join(found);
      for (const device of [other, found]) (await device.tab.open(id)).adjust('hp', -1);
      await other.sync();
      expect([await found.sync(), await found.choose('mine')]).toEqual(['choose', 'up to date']);
    });
  });

  test('turning off and on again takes it from no device', async () => {
    const { phone, found, id, letIn } = await arriving();
    await (await found.controls()).turnOff();
    (await found.tab.open(id)).adjust('hp', -1);
    letIn();
    expect([await found.join(phone), await phone.sync()]).toEqual(['up to date', 'up to date']);
    for (const device of [phone, found]) expect((await device.whole(id)).log).toHaveLength(521);
  });

  test.each([false, true])(
    'starting again under new words takes it from no device (played since: %s)',
    async (isPlayed) => {
      const { phone, found, id } = await arriving();
      await (await found.controls()).turnOff();
      if (isPlayed) (await found.tab.open(id)).adjust('hp', -1);
      await found.turnOn();
      expect([await phone.join(found), await phone.sync()]).toEqual(['up to date', 'up to date']);
      found.network = found.host.fetch;
      await found.sync();
      for (const device of [phone, found])
        expect((await device.whole(id)).log).toHaveLength(isPlayed ? 521 : 520);
    },
  );
});

describe('a phone that is lost in mid-upload takes no played sheet from the tablet', () => {
  const ACTS = {
    async 'a choice'({ phone, onPhone }) {
      onPhone.adjust('stress', 1);
      await phone.sync();
      return () => phone.choose('mine');
    },
    async 'a Replace'({ phone }, backup) {
      await phone.sync();
      await phone.tab.import(backup, { resolution: 'replace' });
      return () => phone.sync();
    },
  };
  test.each(Object.keys(ACTS))('after %s', async (act) => {
    const devices = await inStep();
    const { host, phone, tablet, onTablet } = devices;
    const { data } = await phone.tab.backUp();
    onTablet.adjust('hp', -1);
    await tablet.sync();
    const played = (await entriesOn(tablet)).at(-1);
    const upload = await ACTS[act](devices, data);
    let isLost = false;
    phone.network = async (url, init) => {
      // The phone lasts until it has replaced a head, and a new character's head is slower than that.
      if (isLost || (init.method === 'PUT' && init.headers['If-None-Match'])) return offline();
      isLost = Boolean(init.headers['If-Match']);
      return host.fetch(url, init);
    };
    await upload();
    await tablet.sync();
    expect(await entriesOn(tablet)).toContain(played);
  });
});

test.each([
  [false, []],
  [true, ['Recovered']],
])(
  'a character that is erased under a second tab comes back whole (played there since: %s)',
  async (isPlayed, copies) => {
    const { phone, tablet, onPhone, onTablet, id } = await inStep();
    const other = phone.openTab();
    await other.characters.roster.setBinned(id, true);
    await other.characters.roster.emptyBin();
    await phone.settled();
    if (isPlayed) onPhone.adjust('stress', 1);
    onTablet.adjust('hp', -1);
    for (const device of [phone, tablet, phone]) await device.sync();
    expect(await phone.whole(id)).toEqual(await tablet.whole(id));
    expect((await phone.everyone()).flatMap(({ copy }) => copy ?? [])).toEqual(copies);
  },
);

describe('site data that is cleared under an open sheet', () => {
  test.each([false, true])(
    'takes nothing from the host or the tablet (played since: %s)',
    async (isPlayed) => {
      const { phone, tablet, onPhone, id } = await inStep();
      await lengthen(phone, id, 120);
      onPhone.adjust('hp', -1);
      for (const device of [phone, tablet]) await device.sync();
      const before = (await tablet.whole(id)).log.map((entry) => entry.id);
      await phone.clearSiteData();
      if (isPlayed) onPhone.adjust('hp', -1);
      await phone.settled();
      if (phone.standing === 'off') await phone.join(tablet);
      for (const device of [phone, tablet, phone]) expect(await device.sync()).toBe('up to date');
      for (const device of [phone, tablet]) {
        const { log, notes } = await device.whole(id);
        expect(log).toHaveLength(before.length + Number(isPlayed));
        expect([log.slice(0, before.length).map((entry) => entry.id), notes]).toEqual([
          before,
          'Trust nobody.',
        ]);
      }
    },
  );
});

describe('in the middle of an upload', () => {
  const ACTS = {
    'turns it off': (controls) => controls.turnOff(),
    'erases it': (controls) => controls.erase(),
    'moves it': (controls) => controls.move(HOST),
  };
  test.each([
    // An erased space has one head, which says so. A move leaves that, and Ann's head in the new space.
    ['turns it off', 'off', 'up to date', 1],
    ['erases it', 'off', 'closed', 1],
    ['moves it', 'up to date', 'closed', 2],
  ])('another tab %s', async (act, onPhoneThen, onTabletThen, heads) => {
    const { host, phone, tablet, onPhone } = await inStep();
    const other = await phone.openTab().characters.safeCopy.controls();
    await other.syncNow();
    onPhone.adjust('hp', -1);
    let acting;
    phone.network = async (url, init) => {
      if (init.method === 'PUT' && !acting) await (acting = Promise.resolve().then(() => ACTS[act](other)));
      return host.fetch(url, init);
    };
    await phone.sync();
    await other.syncNow();
    expect([await phone.sync(), await tablet.sync()]).toEqual([onPhoneThen, onTabletThen]);
    expect(host.objects.filter(([, name]) => !name.includes('.'))).toHaveLength(heads);
  });
});
