import { useStore } from 'zustand';
import type { Fields } from '../../rules/core/book/entries';
import type { RolledGroup } from '../../rules/core/dice/dice';
import type { FreeRollOptions } from '../../rules/core/dice/free-roll';
import type { Command } from '../../rules/core/engine/game';
import { useOpenCharacter } from './open-character';

export interface Attempt {
  command: Command;
  /** The id of the step that it amends. */
  amends?: string;
  realDice: boolean;
}

/** A roll with real dice, as far as they have been entered. */
export interface HalfEntered {
  attempt: Attempt;
  groups: RolledGroup[];
  /** The faces entered so far for the next group of dice. */
  faces: number[];
}

interface Memory {
  /** By the title of a roll: whether the player last had each of their own modifiers on for it. */
  leftOn: Record<string, Record<string, boolean>>;
  freeRoll: FreeRollOptions;
  /** The player has put away the card that greets a new character. */
  greeted: boolean;
  /** The GM's screen is showing its invite. */
  inviting: boolean;
  /** On the GM's screen: the mission that Prepare has open, its scene, and notes that are pasted and not yet added. */
  preparing: { key: string; scene?: number };
  pastedNotes: string;
  /** What has been typed into rollable tables and is not stored yet. `known` is the name that each was opened by. */
  typedTables: { known: string; edits: Partial<Fields> }[];
  /** The character's time when the reminder of the last sitting was put away. */
  recapped: number;
  /** The last roll was made with real dice, so the next is likely to be. */
  myDice: boolean;
  /** Oldest first, and one at most for each tray. */
  halfEntered: (HalfEntered & { title: string })[];
  /** The ids of the handouts that have come to this device and have not been opened, oldest first. */
  unreadHandouts: string[];
  /** A private message that is half written. */
  messageToGm: string;
  /** What trays were set to in the fight that is on. */
  fight: { id: string; options: Record<string, unknown> };
}

/** Something that the screens remember for this character, across trays and reloads. */
export function useMemory<Key extends keyof Memory>(
  key: Key,
): [Memory[Key] | undefined, (value: Memory[Key] | undefined) => void];
export function useMemory(key: string): [unknown, (value: unknown) => void] {
  const { memory } = useOpenCharacter();
  return [useStore(memory, (all) => all[key]), (value) => memory.setState({ [key]: value })];
}
