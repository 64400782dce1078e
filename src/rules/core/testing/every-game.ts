import { GAME_IDS } from '../game-ids';

/** Gives back a test's cases, and throws if a game has none, so that a new game cannot be skipped unnoticed. */
export function everyGame(cases, idOf = ([id]) => id) {
  const missing = GAME_IDS.filter((id) => !cases.some((each) => idOf(each) === id));
  if (missing.length > 0) throw new Error(`This test has no case for ${missing.join(' or ')}.`);
  return cases;
}
