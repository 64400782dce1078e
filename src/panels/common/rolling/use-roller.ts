import { useState } from 'react';
import { withUntold } from '../../../rules/core/dice/counts';
import { noDice, type Dice, type DiceRequest } from '../../../rules/core/dice/dice';
import type { GameEvent } from '../../../rules/core/engine/events';
import { tick } from '../../../ui/browser/haptics';
import { useCharacters } from '../characters';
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
  startWith(attempt: Attempt, request: DiceRequest, faces: number[], nothing?: boolean): void;
  resume(entered: HalfEntered): void;
  /** With `nothing`, the stress dice that were rolled with these show no 6 and no 1 either. */
  enter(faces: number[], nothing?: boolean): void;
  /** The app rolls all that have not been entered. */
  rollTheRest(): void;
  /** Takes back the last face entered, or gives up if there is none. */
  back(): void;
}

const blankStress: Dice = ({ readAs, count }) => (readAs === 'stress' ? withUntold(count, []) : null);

/**
 * Sends a command, again and again with real dice, until it has all the faces that it asks for. The faces so far are
 * remembered under `title`, so that closing the tray loses none.
 */
export function useRoller(title: string, onApplied: (revision: number) => void): Roller {
  const { store } = useOpenCharacter();
  const appDice = useCharacters().dice;
  const [waiting = [], setWaiting] = useMemory('halfEntered');
  const [entry, setEntry] = useState<DiceWanted | null>(null);

  function remember(entered?: HalfEntered): void {
    const others = waiting.filter((each) => each.title !== title);
    if (entered || others.length < waiting.length)
      setWaiting(entered ? [...others, { ...entered, title }] : others);
  }

  /** `supply` may give the next dice that are asked for, which the player then need not. */
  function send({ attempt, groups, faces }: HalfEntered, supply: Dice = noDice): void {
    const { amend, dispatch, dismiss } = store.getState();
    const { command, amends, realDice } = attempt;
    const dice = realDice ? groups : undefined;
    const result = amends ? amend(command, dice, amends) : dispatch(command, dice);

    if (result.kind === 'needs-dice') {
      const { request, events } = result;
      const supplied = supply(request);
      if (supplied) return add({ attempt, groups, faces: [], request }, supplied, supply);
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

  function add(wanted: Omit<DiceWanted, 'events'>, more: number[], supply?: Dice): void {
    const { id, label, sides, count } = wanted.request;
    const faces = [...wanted.faces, ...more];
    if (faces.length < count) send({ ...wanted, faces });
    else send({ ...wanted, groups: [...wanted.groups, { id, label, sides, faces }], faces: [] }, supply);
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
    startWith: (attempt, request, faces, nothing) =>
      add({ attempt, request, groups: [], faces: [] }, faces, nothing ? blankStress : noDice),
    resume: (entered) => send(entered),
    enter: (faces, nothing) => entry && add(entry, faces, nothing ? blankStress : noDice),
    rollTheRest: () => entry && add(entry, appDice(entry.request)?.slice(entry.faces.length) ?? [], appDice),
    back,
  };
}
