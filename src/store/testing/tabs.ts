import { psiops } from '../../rules/psiops/game';
import { operative } from '../../rules/psiops/testing/table';
import { flush } from '../save-queue';
import { createCharacter, openCharacter, sessions } from '../sessions';

export const loadGame = async (id) => (id === 'psiops' ? psiops : null);

/** A stored character, and the session that has it open. */
export async function stored(given) {
  const id = createCharacter(psiops, operative(given));
  await flush();
  return handle(sessions.get(id));
}

/** The same character as another tab, or the next start, would open it. */
export async function reopened({ id }) {
  sessions.delete(id);
  const session = await openCharacter(id, loadGame);
  await flush();
  return 'problem' in session ? session : handle(session);
}

function handle(session) {
  return {
    session,
    id: session.store.getState().id,
    get state() {
      return session.store.getState();
    },
    get sheet() {
      return this.state.sheet;
    },
    get papers() {
      return session.papers.getState();
    },
    adjust(counter, by) {
      return this.state.dispatch({ type: 'adjust', counter, by });
    },
    /** A plain Strength roll with real dice. */
    roll(...faces) {
      return this.state.dispatch({ type: 'action', attribute: 'strength' }, [
        { label: 'Strength', sides: 6, faces },
      ]);
    },
  };
}
