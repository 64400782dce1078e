import type { Core } from '../core';
import type { OpenCharacter } from '../open/open-character';
import { TableSession, type Surroundings } from './session';
import { storedRoom } from './stored-room';

/** Resolves once a character that was opened from the last copy has been read from storage. */
function checked({ safety }: OpenCharacter): Promise<void> {
  return new Promise((resolve) => {
    if (!safety.getState().unchecked) resolve();
    safety.subscribe(({ unchecked }) => unchecked || resolve());
  });
}

/** Makes a character's sitting, from its game's table rules and the seats that it has stored. */
export async function sit(
  core: Core,
  character: OpenCharacter,
  surroundings: Surroundings,
): Promise<TableSession> {
  const { id, game, safety } = character;
  const { unchecked } = safety.getState();
  const [{ rules }, seen] = await Promise.all([
    game.table(),
    unchecked ? undefined : storedRoom(core, id),
    game.load(),
  ]);
  game.learn(rules.moves);
  const session = new TableSession(core, character, rules, seen, surroundings);
  if (unchecked) void session.holdFor(checked(character).then(() => storedRoom(core, id)));
  return session;
}
