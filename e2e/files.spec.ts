import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { expect, test } from './fixtures';

// Nothing here is offline, and precaching would slow every test.
test.use({ serviceWorkers: 'block' });

const FIXTURE = readFileSync(new URL('../src/store/fixtures/psiops-1.json', import.meta.url), 'utf8');
const NAME = 'Zoë “Nightjar” 🐦';

function fixtureWith(edit) {
  const data = JSON.parse(FIXTURE);
  edit(data.characters[0]);
  return JSON.stringify(data);
}

test('back up, wipe and import gives back the same data, whatever the file is called', async ({
  player,
  host,
}) => {
  await player.importText(FIXTURE);
  await player.tap('New character');
  await player.quickStart();
  await player.tap(/^Roll Strength/, 'Roll', 'Done');
  await player.toRoster();
  const backup = await player.download('Back up all');
  expect(JSON.parse(backup).characters).toHaveLength(2);

  await (
    await player.page.context().newCDPSession(player.page)
  ).send('Storage.clearDataForOrigin', { origin: host.origin, storageTypes: 'all' });
  await player.page.reload();
  await expect(player.find('Quick start PSIOPS')).toBeVisible();
  await player.importText(
    Buffer.from(`\uFEFFHi!\r\n${backup.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'IMG_0001.jpg',
  );
  await expect(player.page.getByRole('status')).toHaveText('Imported 2 characters.');
  expect(await player.download('Back up all')).toBe(backup);
});

test('a file is read by its byte-order mark, in UTF-8 and either UTF-16', async ({ player }) => {
  const text = `\uFEFF${JSON.stringify(JSON.parse(FIXTURE), null, 2)}`;
  await player.importText(Buffer.from(text));
  await expect(player.page.getByRole('status')).toHaveText(`Imported ${NAME}.`);
  for (const bytes of [Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
    await player.tap('Dismiss');
    await player.importText(bytes);
    await expect(player.page.getByRole('status')).toContainText('already here, and identical');
  }
});

test('the share sheet is given a .txt file', async ({ context, openTab }) => {
  await context.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) =>
      (window.shared = [file.name, JSON.parse(await file.text()).characters.length]);
  });
  const player = await openTab();
  await player.quickStart();
  await player.tap('Menu', /^Send a backup/);
  await expect(player.top).toContainText('Sent.');
  expect(await player.page.evaluate(() => window.shared)).toEqual([
    expect.stringMatching(/^dogtag-.*\.txt$/),
    1,
  ]);
});

test('a drop imports, a paste of the same is skipped, and one that differs asks first', async ({
  player,
}) => {
  const status = player.page.getByRole('status');
  await expect(player.field('Import')).toBeAttached();
  const dataTransfer = await player.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'backup'));
    return transfer;
  }, FIXTURE);
  await player.page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(status).toHaveText(`Imported ${NAME}.`);

  await player.paste(`here you go\n${FIXTURE}`);
  await expect(status).toContainText('already here, and identical');

  await player.importText(
    fixtureWith((character) =>
      Object.assign(character, { updatedAt: character.updatedAt + 1000, notes: 'Later' }),
    ),
  );
  await expect(player.page.getByRole('dialog')).toContainText(/On this device.*Older.*Being imported.*Newer/);
  await player.tap('Replace');
  await expect(player.find(`Restore ${NAME}`)).toBeVisible();
  await expect(player.find(/^Zoë/, 'link')).toHaveCount(1);
});

test('a bad file speaks in an alert and changes nothing', async ({ player }) => {
  const alert = player.page.getByRole('alert');
  await player.importText(FIXTURE.slice(0, 2000));
  await expect(alert).toContainText('cut short');
  await player.importText(fixtureWith(({ sheet }) => (sheet.stress = 'high')));
  await expect(alert).toContainText('sheet, at stress');

  const huge = test.info().outputPath('huge.json');
  writeFileSync(huge, FIXTURE);
  truncateSync(huge, 100_000_001);
  await player.field('Import').setInputFiles(huge);
  await expect(alert).toContainText('over 100 MB');
  await expect(player.find('Quick start PSIOPS')).toBeVisible();
});

test.describe('at 320 px', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  for (const [kind, name] of [
    ['markup', '<img src=x onerror=alert(1)>'],
    ['right-to-left', 'مرحبا שלום'],
    ['200 unbroken characters', 'W'.repeat(200)],
  ]) {
    test(`${kind} stays text, and stays on the screen`, async ({ player }) => {
      const spills = () =>
        player.page.evaluate(() => ({
          injected: document.querySelectorAll('img[src=x]').length,
          wide: [...document.querySelectorAll('html, div')].filter(
            (each) =>
              (each.tagName === 'HTML' || getComputedStyle(each).overflowX === 'auto') &&
              each.scrollWidth > each.clientWidth,
          ).length,
        }));
      await player.importText(
        fixtureWith((character) => {
          const { sheet } = character;
          for (const named of [
            sheet,
            sheet.mission,
            sheet.drive,
            sheet.talents[0],
            sheet.skills[0],
            sheet.clocks[0],
            sheet.record[0],
            ...sheet.items,
          ])
            named.name = name;
          character.notes = character.log.at(-1).title = sheet.languages[0] = name;
        }),
      );
      await player.find(/PSIOPS/, 'link').click({ trial: true });
      expect(await spills()).toEqual({ injected: 0, wide: 0 });
      await player.find(/PSIOPS/, 'link').click();
      await expect(player.name).toHaveText(name);
      for (const tab of ['Play', 'Talents', 'Gear', 'Mission', 'Dossier', 'Journal']) {
        await player.tab(tab);
        await expect(player.page.getByRole('tabpanel')).toContainText(name);
        expect(await spills(), tab).toEqual({ injected: 0, wide: 0 });
      }
    });
  }
});

test('a new sheet prints on one page of A4 or Letter, and a crowded one on as many as it takes', async ({
  player,
}) => {
  const pages = async () => {
    await player.tap('Menu', 'Print');
    await expect(player.find('Talents', 'heading')).toBeVisible();
    const pdfs = [await player.page.pdf({ format: 'A4' }), await player.page.pdf({ format: 'Letter' })];
    return pdfs.map((pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length);
  };
  await player.quickStart();
  expect(await pages()).toEqual([1, 1]);
  await player.tap('Back to the sheet');
  await player.toRoster();

  const notes = `${'A long campaign leaves long notes.\n'.repeat(300)}${'w'.repeat(500)}`;
  const note = `${'It does a lot.\n'.repeat(100)}${'w'.repeat(500)}`;
  await player.importText(
    fixtureWith((character) => {
      character.notes = notes;
      character.sheet.talents[0].note = note;
    }),
  );
  await player.find(/^Zoë/, 'link').click();
  // A page holds about 60 lines, so 300 lines of notes alone need five.
  expect(Math.min(...(await pages()))).toBeGreaterThan(5);
  const paper = player.page.locator('main > div').first();
  const shown = await paper.innerText();
  expect([shown.includes(notes), shown.includes(note)]).toEqual([true, true]);
  expect(await paper.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

test('a printout that cannot be loaded says so, and leaves a way back', async ({ player }) => {
  await player.quickStart();
  await player.page.route('**/printout-*.js', (route) => route.abort());
  await player.tap('Menu', 'Print');
  await expect(player.page.getByRole('alert')).toContainText('The printout could not be loaded');
  await player.tap('Back to the sheet');
  await player.sees({ HP: 6 });
});
