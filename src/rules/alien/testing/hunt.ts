import { ANN, Screen } from '../../gm/testing/screen';

const ROWS = `1 Stalker’s stare: stress +1, panic
2 Swipe: 3 dice, damage 1, panic on a hit
3-4 Spike: 2 dice, damage 2, piercing, stress +1
5 Thrash: 1 damage with no roll`;
export const table = { name: 'Stalker attacks', dice: 'D6', rows: ROWS, usedFor: '' };
const STALKER = { health: 7, armor: 2, speed: 2, attack: 4, damage: 3, observation: 3 };
export const hunt = (figures, more) =>
  new Screen('alien').add('Stalker', { ...STALKER, ...figures }, { table: table.name, ...more });
export const attack = (screen, more) => screen.actOf('Stalker', 'attack', { to: [ANN], table, ...more });
export const blow = (successes, more) => ({ base: 2, successes, barrier: 0, lowered: 0, ...more });
export const notesOf = ({ events }) => events.flatMap(({ text }) => text ?? []).join(' ');
