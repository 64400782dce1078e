import { expect } from 'vitest';
import { scripted } from '../../core/testing/dice';
import { blankSheet } from '../creation';
import { newMission } from '../mission';
import { play } from '../play';

export const TODAY = '2026-03-01';

/** On a mission, with the basic kit, 0 in every attribute and one skill. `talents` is a list of names. */
export function operative({ talents = [], attributes = {}, houseRules = {}, ...rest } = {}) {
  const sheet = blankSheet({ ...blankSheet().houseRules, ...houseRules });
  return {
    ...sheet,
    name: 'Nightjar',
    creation: null,
    mission: newMission(sheet, 'Glass Harbor', TODAY),
    drive: { name: 'Healer', answer: '', condition: '' },
    skills: [{ name: 'Athletics', field: '' }],
    attributes: { ...sheet.attributes, ...attributes },
    talents: talents.map((name) => ({ name, note: '', improved: 0, locked: false })),
    ...rest,
  };
}

/** A sheet to play commands on, one after another. */
export class Table {
  constructor(given = {}, sheet = operative(given)) {
    this.sheet = sheet;
  }

  /** Plays a command that must go through, and use exactly these faces. */
  play(command, ...faces) {
    const dice = scripted(faces);
    const outcome = play(this.sheet, command, dice);
    expect(outcome).toMatchObject({ kind: 'played' });
    expect(dice.left).toEqual([]);
    Object.assign(this, { before: this.sheet, sheet: outcome.sheet, outcome });
    return this;
  }

  /** Takes the latest result's offer with this label, as the store does. */
  take(label, ...newFaces) {
    const offer = this.outcome.offers
      .flatMap((each) => each.choices ?? each)
      .find((each) => each.label.includes(label));
    const faces = this.outcome.dice.flatMap((group) => group.faces);
    this.sheet = this.before;
    return this.play(offer.command, ...faces, ...newFaces);
  }

  /** Gives no dice, so a refusal that came after a request would fail here. */
  refusal(command) {
    const outcome = play(this.sheet, command, () => null);
    expect(outcome.kind).toBe('refused');
    return outcome;
  }

  item(name) {
    return this.sheet.items.find((item) => item.name === name);
  }

  add(kind) {
    return this.play({ type: 'addItem', kind });
  }

  attack(weapon, options, ...faces) {
    return this.play(this.attackWith(weapon, options), ...faces);
  }

  attackWith(weapon, options = {}) {
    return {
      type: 'attack',
      means: this.item(weapon)?.id ?? weapon,
      attribute: 'reflexes',
      range: 'nearby',
      ...options,
    };
  }

  action(options, ...faces) {
    return this.play({ type: 'action', attribute: 'strength', ...options }, ...faces);
  }

  manifest(talent, options = {}, ...faces) {
    return this.play({ type: 'manifest', talent, ...options }, 4, 4, ...faces);
  }

  adjust(counter, by) {
    return this.play({ type: 'adjust', counter, by });
  }

  get roll() {
    return this.outcome.events.find((event) => event.type === 'roll');
  }

  get notes() {
    return this.outcome.events.map((event) => event.text ?? '').join(' ');
  }

  get offers() {
    return this.outcome.offers.map(({ label }) => label);
  }

  get powers() {
    return this.sheet.powers.map(({ name }) => name);
  }

  figure(label) {
    return this.outcome.events.find((event) => event.type === 'figure' && event.label === label)?.value;
  }
}
