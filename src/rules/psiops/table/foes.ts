import { amount, flag, oneOf, valuesOf, type Values } from '../../core/gm/figures';
import { stateOf, type Foe } from '../../core/gm/sheet';
import { swarmStats } from '../moves/rolls/table-tools';

export const COVERS = ['None', 'Low', 'Medium', 'High'];

export const FIGURES = {
  swarm: flag('A swarm', { headings: ['Swarm'] }),
  mindless: flag('Fanatical or mindless', { headings: ['Fanatical', 'Mindless'] }),
  hp: amount('HP', [1, 99], 6, { headings: ['Hit points', 'Health'] }),
  armor: amount('Armor', [0, 9], 0, { headings: ['Armour'], unless: ['swarm'] }),
  damage: amount('Damage', [-1, 9], 1, { headings: ['Dmg'], isSigned: true, unless: ['swarm'] }),
  morale: amount('Morale', [1, 6], 4, { unless: ['mindless'] }),
  cover: oneOf('Cover', COVERS, 0, { isPassing: true }),
};

type Stats = Values<keyof typeof FIGURES | 'left' | 'attacks'>;

/** A swarm's figures follow from how many of it are left. */
export function statsOf({ figures, state }: Pick<Foe, 'figures' | 'state'>): Stats {
  const values = valuesOf(FIGURES, figures);
  const left = Math.max(0, values.hp - (state.lost ?? 0));
  return { ...values, left, attacks: 1, ...(values.swarm && swarmStats(left)) };
}

export function outAs(foe: Foe): string | false {
  if (statsOf(foe).left === 0) return 'Down';
  return stateOf(foe, 'routed') > 0 && 'Routed';
}
