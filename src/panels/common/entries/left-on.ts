import type { EntryModifier } from '../../../rules/core/sheet/entries';
import { useMemory } from '../memory';

/** Identifies a modifier by more than its key, since a new entry can reuse a removed one's id. */
const markOf = ({ key, source, amount }: EntryModifier): string => `${key} ${source} ${amount}`;

interface LeftOn {
  /** The keys to switch, so that these, as they are first offered, are as the player left them for this roll. */
  toggledFor(title: string, offered: readonly EntryModifier[]): string[];
  remember(title: string, modifier: EntryModifier, on: boolean): void;
}

export function useLeftOn(): LeftOn {
  const [rolls, setRolls] = useMemory('leftOn');
  return {
    toggledFor: (title, offered) =>
      offered.flatMap((each) => (rolls?.[title]?.[markOf(each)] === !each.on ? each.key : [])),
    remember: (title, modifier, on) =>
      setRolls({ ...rolls, [title]: { ...rolls?.[title], [markOf(modifier)]: on } }),
  };
}
