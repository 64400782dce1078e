import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand';
import { localMap } from '../../storage/local';
import type { Core } from '../core';
import type { Conflict } from './conflict';
import type { Controls } from './controls';

// All that start-up knows of the safe copy. The rest of its code loads once it is on, or is asked for.

const placeSchema = v.object({
  words: v.string(),
  /** The host's address, ending in a slash. */
  host: v.string(),
  code: v.optional(v.string()),
});
export type CopyPlace = v.InferOutput<typeof placeSchema>;

/** `former` is where the safe copy was before a move. That is erased once the new place has everything. */
const settingsSchema = v.object({ ...placeSchema.entries, former: v.optional(placeSchema) });
export type CopySettings = v.InferOutput<typeof settingsSchema>;

export type Standing =
  | { kind: 'off' }
  /** It is off because another device has erased it or moved it. */
  | { kind: 'closed' }
  /** Since this page opened, the host has not yet been asked. */
  | { kind: 'checking' }
  | { kind: 'sending' }
  /** Characters, or their older journals, are coming from the host. */
  | { kind: 'fetching' }
  /** The host has confirmed everything that is on this device. */
  | { kind: 'up to date' }
  /** `conflicts` wait for the player. */
  | { kind: 'choose' }
  /** `lostJournals` are the characters whose older journal the host has lost. */
  | { kind: 'trouble'; text: string; needsCode: boolean; lostJournals?: { id: string; name: string }[] };

export interface SafeCopyState {
  settings: CopySettings | null;
  standing: Standing;
  conflicts: Conflict[];
}

export interface SafeCopy {
  state: StoreApi<SafeCopyState>;
  /** Loads the safe copy's code. */
  controls(): Promise<Controls>;
  /** Starts the copying, if it is on. Start-up calls this once the open sheet has been read from storage. */
  resume(): void;
}

/** Where the settings are kept. They are not in the database, so that a browser which loses that can fill it again. */
export interface SettingsStore {
  state: StoreApi<SafeCopyState>;
  /** Gives whether the browser has kept them. */
  save(settings: CopySettings | null): boolean;
}

const KEY = 'settings';
/** Other tabs are told of new settings under this id, which no character has. */
const SETTINGS_NEWS = 'safe copy';

export function createSafeCopy(core: Core): SafeCopy {
  const kept = localMap(core.local, 'safe copy', settingsSchema);
  const stateOf = (settings: CopySettings | null): SafeCopyState => ({
    settings,
    standing: { kind: settings ? 'checking' : 'off' },
    conflicts: [],
  });
  const state = createStore(() => stateOf(kept.get(KEY)));

  function save(settings: CopySettings | null): boolean {
    if (!settings) kept.remove(KEY);
    else if (!kept.put(KEY, settings)) return false;
    core.announce(SETTINGS_NEWS);
    return true;
  }

  let loading: Promise<Controls> | undefined;
  const controls = (): Promise<Controls> =>
    (loading ??= import('./controls').then(
      ({ Controls }) => new Controls(core, { state, save }),
      (error: unknown) => {
        loading = undefined;
        throw error;
      },
    ));

  function resume(): void {
    if (!state.getState().settings) return;
    controls().catch(() => {
      const text = 'This part of Dogtag could not be loaded. Open it once with a connection.';
      state.setState({ standing: { kind: 'trouble', text, needsCode: false } });
      addEventListener('online', resume, { once: true });
    });
  }

  core.watchers.add((id) => {
    if (id !== undefined && id !== SETTINGS_NEWS) return;
    const settings = kept.get(KEY);
    if (JSON.stringify(settings) === JSON.stringify(state.getState().settings)) return;
    state.setState(stateOf(settings));
    resume();
  });
  return { state, controls, resume };
}
