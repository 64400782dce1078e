import type { OperativeLink } from '../../../rules/psiops/sheet';
import { useRoster } from '../../common/characters';

/** Another operative's codename as it is now, if they are on this device, or else as it was. */
export function useOperative({ id, name }: OperativeLink): { name: string; isHere: boolean | undefined } {
  const roster = useRoster();
  const found = roster?.found.find((row) => row.id === id && !row.binned);
  return {
    name: found?.record?.summary.name ?? (name || 'a new operative'),
    isHere: roster ? Boolean(found) : undefined,
  };
}
