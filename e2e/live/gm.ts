import { expect } from '@playwright/test';
import { cardOf, copied, join } from './phones';

export async function runTable(phones, url, game) {
  const gm = await phones.open(url);
  await gm.tap('Run a table');
  await gm.field('Game').selectOption({ label: game });
  await gm.tap('Start the table');
  return gm;
}

/** A GM, and one player at their table. */
export async function tableOf(phones, { url }, game, name) {
  const [gm, player] = await Promise.all([runTable(phones, url, game), phones.character(url, game, name)]);
  await join(player, await copied(gm, 'Copy the invite'));
  await expect(cardOf(gm, name)).toBeVisible();
  return [gm, player];
}

export async function addFoe(gm, name, choices = {}, ...taps) {
  await gm.tap('Add a foe');
  await gm.field('Name').fill(name);
  for (const [group, option] of Object.entries(choices)) await gm.choose(group, option);
  await gm.tap(...taps, 'Add');
}

export const REVEALED = { 'Whether players see it': 'Revealed' };
export const tapOn = (gm, foe, name) => cardOf(gm, foe).getByRole('button', { name, exact: true }).click();
export const shows = (gm, foe, name, value) =>
  expect(cardOf(gm, foe).getByRole('spinbutton', { name })).toHaveAttribute('aria-valuenow', String(value));
export const says = (player, text) => expect(player.top).toContainText(text);

/** Enters dice, whether or not the keypad is up already. */
export async function roll(player, ...faces) {
  await player.myDice(...faces);
  await player.tap('Done');
}
