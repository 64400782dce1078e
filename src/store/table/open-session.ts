import type { Core } from '../core';
import type { OpenCharacter } from '../open/open-character';
import { storedRooms } from './rooms';
import { TableSession } from './session';
import type { Surroundings } from './session-parts/surroundings';

/** Resolves once a character that was opened from the last copy has been read from storage. */
function checked({ safety }: OpenCharacter): Promise<void> {
  return new Promise((resolve) => {
    if (safety.getState().kind !== 'last copy') resolve();
    safety.subscribe(({ kind }) => kind === 'last copy' || resolve());
  });
}

/** Makes a character's table session, from its game's table rules and the seats that it has stored. */
export async function openSession(
  core: Core,
  character: OpenCharacter,
  surroundings: Surroundings,
): Promise<TableSession> {
  const { id, game, store, safety } = character;
  const unchecked = safety.getState().kind === 'last copy';
  const [{ rules }, rooms] = await Promise.all([game.table(), unchecked ? undefined : storedRooms(core, id)]);
  store.setState((state) => ({ game: state.game.withMoves(rules.moves) }));
  const session = new TableSession(core, character, rules, surroundings);
  if (!unchecked) session.begin(rooms);
  else void checked(character).then(async () => session.begin(await storedRooms(core, id)));
  return session;
}
