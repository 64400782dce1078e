import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { OpenCharacter } from '../../../store/open/open-character';
import type { Addressee } from '../../../store/table/requests';
import type { Sitting } from '../../../store/table/session';
import type { Seated, SittingState } from '../../../store/table/view';
import { seatingOf, type Seating } from '../../../table/state';
import { Loading } from '../../../ui/display/Loading';
import { useTeammates } from '../characters';
import { useOpenCharacter } from '../open-character';

export interface AtTable {
  sitting: Sitting;
}

const ready = new WeakMap<OpenCharacter, Sitting>();

/** Gives a component the open character's sitting, and keeps the table live for as long as it is drawn. */
export function seated<Props extends object>(Inner: ComponentType<Props & AtTable>): ComponentType<Props> {
  return function Seated(props: Props): ReactNode {
    const character = useOpenCharacter();
    const [{ sitting, error }, setState] = useState<{ sitting?: Sitting; error?: unknown }>({
      sitting: ready.get(character),
    });
    useEffect(() => {
      if (sitting) return sitting.attend();
      character.sit().then(
        (found) => setState({ sitting: ready.set(character, found).get(character) }),
        (reason: unknown) => setState({ error: reason }),
      );
      return undefined;
    }, [character, sitting]);
    if (error) throw error;
    return sitting ? <Inner {...props} sitting={sitting} /> : <Loading />;
  };
}

export function useTable<Key extends keyof SittingState>({ state }: Sitting, key: Key): SittingState[Key] {
  return useStore(state, (all) => all[key]);
}

/** It stays the same object while the sheet alone changes, so a tap draws nothing of the table again. */
export function useSeating(): Seating {
  const { store } = useOpenCharacter();
  useStore(store, ({ timeline }) => timeline.record.table);
  return seatingOf(store.getState().timeline.record);
}

/** The GM's card has no vitals. */
export const isPlayer = ({ summary }: Seated): boolean => summary.vitals.length > 0;

/** Those of the same game, who can be sent a request. Away from a relay, they include the cards on the squad page. */
export function useAddressees(sitting: Sitting): Seated[] {
  const { id, game } = useOpenCharacter();
  const atTable = useTable(sitting, 'seated');
  const cards = useTeammates()?.found ?? [];
  const hasRelay = Boolean(useSeating().at?.invite.relay);
  const others = hasRelay ? [] : cards.filter((card) => atTable.every((each) => each.id !== card.id));
  return [...atTable, ...others.map((card) => ({ ...card, isLive: false }))].filter(
    (each) => each.game === game.id && each.id !== id,
  );
}

export const addressOf = ({ id, summary }: Seated): Addressee => ({ id, name: summary.name });
export const ANYONE: Addressee = { id: null, name: 'A teammate' };
