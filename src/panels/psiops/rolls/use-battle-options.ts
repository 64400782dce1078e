import { useForm } from '../../../ui/controls/form';
import { useSheet } from '../bound';
import { battleMemory } from './battle-memory';

/**
 * A tray's options, of which the `kept` ones carry over from one roll to the next during a battle: the
 * enemy is likely where it was. Nothing is stored, and outside a battle the defaults return.
 */
export function useBattleOptions<Options extends object>(
  tray: string,
  defaults: Options,
  kept: readonly (keyof Options)[],
): [Options, (change: Partial<Options>) => void] {
  const { id, sheet } = useSheet();
  const [options, set] = useForm<Options>({ ...defaults, ...battleMemory.get(id)?.[tray] });

  function change(changed: Partial<Options>): void {
    const next = { ...options, ...changed };
    const carried = Object.fromEntries(kept.map((name) => [name, next[name]]));
    if (sheet.battle) battleMemory.set(id, { ...battleMemory.get(id), [tray]: carried });
    set(changed);
  }
  return [options, change];
}
