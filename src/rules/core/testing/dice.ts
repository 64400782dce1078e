import { withUntold } from '../dice/counts';
import { fairDice } from '../dice/dice';

/** Hands out these faces in order, then none. `left` is what was not asked for. */
export function scripted(faces) {
  const left = [...faces];
  return Object.assign(({ count }) => (left.length >= count ? left.splice(0, count) : null), { left });
}

/** The same fall as a table reads it out: only what its request asks about is told. */
export function asRead({ count, readAs }, faces) {
  const all = (face) => faces.filter((each) => each === face);
  const told = {
    sixes: all(6),
    ones: all(1),
    stress: [...all(6), ...all(1).slice(0, 1)],
    highest: all(6).length > 1 ? [6, 6] : [Math.max(...faces)],
    lowest: [Math.min(...faces)],
  }[readAs];
  return told ? withUntold(count, told) : faces;
}

/** Fair dice that fall the same way for the same seed. */
export function seeded(seed) {
  let state = BigInt(seed);
  return fairDice(() => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 32n);
  });
}
