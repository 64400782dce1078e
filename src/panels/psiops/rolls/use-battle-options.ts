import { useOptions } from '../../../ui/use-options';
import { useOperative } from '../use-operative';

const remembered = new Map<string, object>();

/**
 * A tray's options, of which the `kept` ones carry over from one roll to the next during a battle: the
 * enemy is likely where it was. Nothing is stored, and outside a battle the defaults return.
 */
export function useBattleOptions<Options extends object>(
  tray: string,
  defaults: Options,
  kept: readonly (keyof Options)[],
): [Options, (change: Partial<Options>) => void] {
  const { id, sheet } = useOperative();
  const key = `${id} ${tray}`;
  const [options, set] = useOptions<Options>({ ...defaults, ...(sheet.battle && remembered.get(key)) });

  function change(changed: Partial<Options>): void {
    const next = { ...options, ...changed };
    remembered.set(key, Object.fromEntries(kept.map((name) => [name, next[name]])));
    set(changed);
  }
  return [options, change];
}
