import { fairDice, type Dice } from '../rules/core/dice';

export const appDice: Dice = fairDice(() => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
