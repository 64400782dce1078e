import { useState } from 'react';
import type { DiceRequest } from '../../../rules/core/dice/dice';
import type { GameEvent } from '../../../rules/core/engine/events';
import { tick } from '../../../ui/browser/haptics';
import { useMemory, type Attempt, type HalfEntered } from '../memory';
import { useOpenCharacter } from '../open-character';

/** A command that is waiting for faces from the table. */
export interface DiceWanted extends HalfEntered {
  request: DiceRequest;
  /** What the earlier groups have decided. */
  events: GameEvent[];
}

export interface Roller {
  entry: DiceWanted | null;
  start(attempt: Attempt): void;
  resume(entered: HalfEntered): void;
  enter(face: number): void;
  /** Takes back the last face entered, or gives up if there is none. */
  back(): void;
}

/**
 * Sends a command, again and again with real dice, until it has all the faces that it asks for. The faces so far are
 * remembered under `title`, so that closing the tray loses none.
 */
export function useRoller(title: string, onApplied: (revision: number) => void): Roller {
  const { store } = useOpenCharacter();
  const [waiting = [], setWaiting] = useMemory('halfEntered');
  const [entry, setEntry] = useState<DiceWanted | null>(null);

  function remember(entered?: HalfEntered): void {
    const others = waiting.filter((each) => each.title !== title);
    if (entered || others.length < waiting.length)
      setWaiting(entered ? [...others, { ...entered, title }] : others);
  }

  function send({ attempt, groups, faces }: HalfEntered): void {
    const { amend, dispatch, dismiss } = store.getState();
    const { command, amends, realDice } = attempt;
    const dice = realDice ? groups : undefined;
    const result = amends ? amend(command, dice, amends) : dispatch(command, dice);
    const begun = groups.length + faces.length > 0;

    if (result.kind === 'needs-dice') {
      const { request, events } = result;
      // The sheet may have changed since these were entered, and now ask for other dice.
      const fitting = faces.length < request.count && Math.max(...faces) <= request.sides ? faces : [];
      if (begun || entry) remember(begun ? { attempt, groups, faces: fitting } : undefined);
      return setEntry({ attempt, groups, faces: fitting, request, events });
    }
    setEntry(null);
    if (result.kind !== 'change') return;
    remember();
    if (!realDice && result.change.step?.dice.length) tick();
    // The tray shows the whole result.
    dismiss();
    onApplied(result.change.entry.revision);
  }

  function enter(face: number): void {
    if (!entry) return;
    const { id, label, sides, count } = entry.request;
    const faces = [...entry.faces, face];
    if (faces.length < count) send({ ...entry, faces });
    else send({ ...entry, groups: [...entry.groups, { id, label, sides, faces }], faces: [] });
  }

  function back(): void {
    if (!entry) return;
    const last = entry.groups.at(-1);
    if (entry.faces.length > 0) send({ ...entry, faces: entry.faces.slice(0, -1) });
    else if (last) send({ ...entry, groups: entry.groups.slice(0, -1), faces: last.faces.slice(0, -1) });
    else setEntry(null);
  }

  return { entry, start: (attempt) => send({ attempt, groups: [], faces: [] }), resume: send, enter, back };
}
