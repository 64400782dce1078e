import { fairDice } from '../dice/dice';

/** Hands out these faces in order, then none. `left` is what was not asked for. */
export function scripted(faces) {
  const left = [...faces];
  return Object.assign(({ count }) => (left.length >= count ? left.splice(0, count) : null), { left });
}

/** Fair dice that fall the same way for the same seed. */
export function seeded(seed) {
  let state = BigInt(seed);
  return fairDice(() => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 32n);
  });
}
