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
  /** Starts with real dice, of which these are the first that `request` asks for. */
  startWith(attempt: Attempt, request: DiceRequest, faces: number[]): void;
  resume(entered: HalfEntered): void;
  enter(faces: number[]): void;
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

    if (result.kind === 'needs-dice') {
      const { request, events } = result;
      // The sheet may have changed since these were entered, and now ask for other dice.
      const byFace = !request.readAs || request.readAs === 'digits';
      const fitting =
        byFace && faces.length < request.count && Math.max(...faces) <= request.sides ? faces : [];
      const begun = groups.length + fitting.length > 0;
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

  function add(wanted: Omit<DiceWanted, 'events'>, more: number[]): void {
    const { id, label, sides, count } = wanted.request;
    const faces = [...wanted.faces, ...more];
    if (faces.length < count) send({ ...wanted, faces });
    else send({ ...wanted, groups: [...wanted.groups, { id, label, sides, faces }], faces: [] });
  }

  function back(): void {
    if (!entry) return;
    const last = entry.groups.at(-1);
    if (entry.faces.length > 0) send({ ...entry, faces: entry.faces.slice(0, -1) });
    else if (last) send({ ...entry, groups: entry.groups.slice(0, -1), faces: last.faces.slice(0, -1) });
    else setEntry(null);
  }

  return {
    entry,
    start: (attempt) => send({ attempt, groups: [], faces: [] }),
    startWith: (attempt, request, faces) => add({ attempt, request, groups: [], faces: [] }, faces),
    resume: send,
    enter: (faces) => entry && add(entry, faces),
    back,
  };
}
