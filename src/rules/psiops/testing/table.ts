import { GameTable } from '../../core/testing/table';
import { psiops } from '../game';
import { blankSheet } from '../moves/career/creation';
import { newMission } from '../moves/career/service-record';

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

/** A PSIOPS sheet to play commands on, one after another. */
export class Table extends GameTable {
  constructor(given = {}, sheet = operative(given)) {
    super(psiops, sheet);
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

  get powers() {
    return this.sheet.powers.map(({ name }) => name);
  }
}
