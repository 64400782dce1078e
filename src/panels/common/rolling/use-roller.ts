import { useState } from 'react';
import type { DiceRequest, RolledGroup } from '../../../rules/core/dice/dice';
import type { GameEvent } from '../../../rules/core/engine/events';
import type { Command } from '../../../rules/core/engine/game';
import { tick } from '../../../ui/browser/haptics';
import { useOpenCharacter } from '../open-character';

export interface Attempt {
  command: Command;
  amends?: boolean;
  realDice: boolean;
}

/** A command that is waiting for faces from the table. */
export interface DiceWanted {
  attempt: Attempt;
  groups: RolledGroup[];
  request: DiceRequest;
  faces: number[];
  /** What the earlier groups have decided. */
  events: GameEvent[];
}

export interface Roller {
  entry: DiceWanted | null;
  start(attempt: Attempt): void;
  enter(face: number): void;
  /** Takes back the last face entered, or gives up if there is none. */
  back(): void;
}

/** Sends a command, again and again with real dice, until it has all the faces that it asks for. */
export function useRoller(onApplied: (revision: number) => void): Roller {
  const { store } = useOpenCharacter();
  const [entries, setEntries] = useState<DiceWanted[]>([]);
  const entry = entries.at(-1) ?? null;

  function send(attempt: Attempt, groups: RolledGroup[], earlier: DiceWanted[]): void {
    const { amend, dispatch } = store.getState();
    const result = (attempt.amends ? amend : dispatch)(
      attempt.command,
      attempt.realDice ? groups : undefined,
    );
    setEntries(
      result.kind === 'needs-dice'
        ? [...earlier, { attempt, groups, request: result.request, events: result.events, faces: [] }]
        : [],
    );
    if (result.kind !== 'change') return;
    if (!attempt.realDice && result.change.step?.dice.length) tick();
    onApplied(result.change.entry.revision);
  }

  function enter(face: number): void {
    if (!entry) return;
    const { id, label, sides, count } = entry.request;
    const faces = [...entry.faces, face];
    if (faces.length < count) setEntries([...entries, { ...entry, faces }]);
    else send(entry.attempt, [...entry.groups, { id, label, sides, faces }], entries);
  }

  return {
    entry,
    start: (attempt) => send(attempt, [], []),
    enter,
    back: () => setEntries(entries.slice(0, -1)),
  };
}
