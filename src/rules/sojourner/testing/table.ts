import { addEntry } from '../../core/sheet/entries';
import { GameTable } from '../../core/testing/table';
import { sojourner } from '../game';
import { blankSheet } from '../moves/creation';
import { statusesOf } from '../moves/statuses';
import { edgeOf } from '../moves/use/edge';
import { describeUse } from '../moves/use/use';
import { BLANK_ENTRIES } from '../sheet';

export const SWORD = { name: 'Sword', place: 'one hand', weapon: 'Flex' };
export const BOW = {
  name: 'Bow',
  place: 'two hands',
  weapon: 'Ranged',
  twoHanded: true,
  increment: 5,
  maxRange: 20,
};

/** Vitality 6, Stamina 5, d8 in everything, and a table where Edge is flat and ties fail. */
export function character({ boosts, table: settings, ...given } = {}) {
  const sheet = { ...blankSheet(), name: 'Ito', creating: false, Vitality: 6, Stamina: 5 };
  for (const skill of Object.keys(sheet.boosts)) sheet.boosts[skill] = boosts?.[skill] ?? 2;
  Object.assign(sheet.table, { edge: 'flat', tiesSucceed: false }, settings);
  for (const [key, value] of Object.entries(given)) {
    if (key in BLANK_ENTRIES)
      value.forEach((fields) => addEntry(sheet[key], { ...BLANK_ENTRIES[key], name: key, ...fields }));
    else sheet[key] = value;
  }
  return sheet;
}

export const command = (ability, options) => ({ type: 'use', ability, ...options });

class Scene extends GameTable {
  /** The faces are the Skill Die, the opposing die and the Event Die. Options may come first. */
  use(ability, ...rest) {
    const options = typeof rest[0] === 'object' ? rest.shift() : {};
    return this.play(command(ability, options), ...rest);
  }

  /** Why an ability is forbidden, which the table must be able to overrule. */
  forbids(ability, options) {
    const { reason, overrulable } = this.refusal(command(ability, options));
    return overrulable && reason;
  }

  send(...types) {
    for (const type of types) this.play({ type });
    return this;
  }

  hit(harm, amount, options) {
    return this.play({ type: 'harm', harm, amount, source: 'other', ...options });
  }

  edge(ability, options) {
    return edgeOf(describeUse(this.sheet, command(ability, options))).net;
  }

  skillEdge(skill) {
    return this.edge('Skill roll', { skill });
  }

  get harm() {
    const { Damage, Blight, Stress, Fatigue } = this.sheet;
    return [Damage, Blight, Stress, Fatigue];
  }

  get statuses() {
    return statusesOf(this.sheet);
  }

  get effects() {
    return this.sheet.effects.map(({ name }) => name).filter((name) => /^[A-Z]/.test(name));
  }

  get slots() {
    return this.sheet.fight.slots;
  }

  get boons() {
    return this.offers.flatMap((label) => label.match(/^Boon: (.*)/)?.[1] ?? []);
  }
}

export const table = (given) => new Scene(sojourner, character(given));
export const myTurn = (given) => table(given).send('startFight', 'startTurn');

/** Faces that win and lose at any Edge from −3 to +3, and earn no Boon. */
export const WIN = [8, 1, 10];
export const LOSE = [1, 8, 10];
