import { create } from 'zustand';
import type { ImportPlan } from '../../store/import';

export interface RosterMessage {
  text: string;
  tone: 'warn' | 'good';
  action?: { label: string; run: () => unknown };
}

/** An import that is waiting for the player to choose between copies. */
export interface Conflict {
  plan: ImportPlan;
  caveat?: string;
}

export const useRosterMessage = create<{ message: RosterMessage | null; conflict: Conflict | null }>(() => ({
  message: null,
  conflict: null,
}));

/** Shows a message on the roster, until it is dismissed or a sheet is opened. A bare string is a warning. */
export function tell(message: RosterMessage | string | null): void {
  useRosterMessage.setState({
    message: typeof message === 'string' ? { text: message, tone: 'warn' } : message,
  });
}

/** Runs one of the roster's own actions, and says so if storage fails it. */
export async function attempt(what: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch {
    tell(`Dogtag could not ${what}. Nothing was changed.`);
  }
}
