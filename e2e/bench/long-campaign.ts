import { randomBytes } from 'node:crypto';
import { expect, test } from '@playwright/test';
import { seeded } from '../../src/rules/core/testing/dice';
import { psiops } from '../../src/rules/psiops/game';
import { storeName } from '../../src/storage/opening';
import { newId } from '../../src/storage/records';
import { stepRow } from '../../src/storage/steps';
import { applyChange, bareChange, plan } from '../../src/store/open/history';
import { pictureIdOf } from '../../src/store/pictures';
import { packInvite } from '../../src/table/protocol/invite';
import { join } from '../live/phones';
import { Phone } from './phone';

const MISSIONS = 100;
const COMMANDS_A_MISSION = 500;
const SPACING_MS = 20_000;
const START = Date.UTC(2026, 0, 1);
const today = '2026-01-01';
const PARAGRAPH = 'The relay on the ridge went quiet at dawn, and nobody has come down since. '.repeat(8);
const ROUTINE = [
  { type: 'adjust', counter: 'momentum', by: 1 },
  { type: 'action', attribute: 'tactics' },
  { type: 'adjust', counter: 'momentum', by: -1 },
  { type: 'action', attribute: 'strength' },
];

const imageOf = (bytes) => `data:image/jpeg;base64,${randomBytes(bytes).toString('base64')}`;

/** Plays the missions through the store's own history, and gives the rows that saving each change would have left. */
function playMissions() {
  const dice = seeded(1);
  const log = [];
  const stamp = () => ({ id: newId(), at: START + log.length * SPACING_MS });
  const { sheet } = psiops.play(psiops.blank(), psiops.quickStart(today), dice);
  const account = { title: 'Created', events: [] };
  const first = bareChange(psiops, { id: newId(), revision: 0 }, sheet, account, stamp());
  let timeline = applyChange([], first);
  log.push(first.entry);
  function play(command) {
    const planned = plan(psiops, timeline, { type: 'play', command, realDice: false }, dice, stamp());
    if (planned.kind !== 'change') throw new Error(`${command.type}: ${planned.reason}`);
    timeline = applyChange(timeline.steps, planned.change);
    log.push(planned.change.entry);
  }
  for (let mission = 1; mission <= MISSIONS; mission++) {
    for (let count = 0; count < COMMANDS_A_MISSION; count++) play(ROUTINE[count % ROUTINE.length]);
    play({ type: 'endMission', today, advance: { reward: 'hp' } });
    play({ type: 'startMission', name: '', today });
  }
  return { ...timeline, log };
}

/** Each mission has a note and two handouts, and every fifth a picture. */
function notesAndPictures() {
  const pictures = [];
  const dated = [];
  for (let chapter = 1; chapter <= MISSIONS; chapter++) {
    const image = chapter % 5 === 0 ? imageOf(100_000) : undefined;
    const picture = image && pictureIdOf(image);
    if (image) pictures.push({ id: picture, image });
    const at = START + chapter * COMMANDS_A_MISSION * SPACING_MS;
    const orders = { title: 'Orders', from: 'The GM' };
    for (const handout of [undefined, orders, { ...orders, title: 'A map', picture }])
      dated.push({ text: PARAGRAPH, at, of: { id: newId(), at, chapter, handout } });
  }
  return { notes: { text: PARAGRAPH, at: dated.at(-1).at, dated }, pictures };
}

function campaignRows() {
  const { record, steps, log } = playMissions();
  const { notes, pictures } = notesAndPictures();
  const owned = (rows) => rows.map((row) => ({ ...row, characterId: record.id }));
  const rows = {
    characters: [record],
    steps: steps.map((step) => stepRow(record.id, step)),
    log: owned(log),
    notes: owned([notes]),
    portraits: owned([{ image: imageOf(30_000), at: START }]),
    pictures,
  };
  return Object.fromEntries(Object.entries(rows).map(([name, each]) => [storeName(name), each]));
}

/** Runs in the page. An import would pack the log fifty entries to a row, and leave out the undo steps. */
async function putRows(json) {
  const stores = JSON.parse(json);
  const opening = indexedDB.open('dogtag');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction(Object.keys(stores), 'readwrite');
  for (const [name, rows] of Object.entries(stores))
    for (const row of rows) transaction.objectStore(name).put(row);
  await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
  opening.result.close();
}

/** A phone whose operative has played a hundred missions, sits at this table, and has a safe copy on this host. */
export async function longCampaign(dogtag, invite) {
  const phone = await Phone.start(test.info().outputPath('campaign'), null, dogtag);
  const player = await phone.open({ throttled: false });
  await player.installed();
  await phone.evaluate(putRows, JSON.stringify(campaignRows()));
  await phone.page.reload();
  await player.tap('Keep a safe copy', 'Turn it on');
  await player.find('Copy the words').waitFor();
  await phone.page.keyboard.press('Escape');
  await expect(player.find('Safe copy', 'status')).toContainText('Up to date', { timeout: 300_000 });
  await player.find(/PSIOPS/, 'link').click();
  await player.saved();
  await join(player, `${dogtag.url}#/join/${packInvite(invite)}`);
  await expect(phone.page.getByRole('meter', { name: 'HP' })).toHaveCount(5);
  await player.saved();
  await phone.rest();
  return phone;
}
