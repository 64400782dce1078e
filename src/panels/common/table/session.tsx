import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { OpenCharacter } from '../../../store/open/open-character';
import type { Addressee } from '../../../store/table/requests';
import type { TableSession } from '../../../store/table/session';
import type { Seated, TableView } from '../../../store/table/view';
import { tableStateOf, type TableState } from '../../../table/state';
import { Loading } from '../../../ui/display/Loading';
import { useTeammates } from '../characters';
import { useOpenCharacter } from '../open-character';

export interface AtTable {
  session: TableSession;
}

const ready = new WeakMap<OpenCharacter, TableSession>();

/** Gives a component the open character's sitting, and keeps the table live for as long as it is drawn. */
export function seated<Props extends object>(Inner: ComponentType<Props & AtTable>): ComponentType<Props> {
  return function Seated(props: Props): ReactNode {
    const character = useOpenCharacter();
    const [{ session, error }, setState] = useState<{ session?: TableSession; error?: unknown }>({
      session: ready.get(character),
    });
    useEffect(() => {
      if (session) return session.attend();
      character.sit().then(
        (found) => setState({ session: ready.set(character, found).get(character) }),
        (reason: unknown) => setState({ error: reason }),
      );
      return undefined;
    }, [character, session]);
    if (error) throw error;
    return session ? <Inner {...props} session={session} /> : <Loading />;
  };
}

export function useTable<Key extends keyof TableView>({ state }: TableSession, key: Key): TableView[Key] {
  return useStore(state, (all) => all[key]);
}

/** It stays the same object while the sheet alone changes, so a tap draws nothing of the table again. */
export function useTableState(): TableState {
  const { store } = useOpenCharacter();
  useStore(store, ({ timeline }) => timeline.record.table);
  return tableStateOf(store.getState().timeline.record);
}

/** The GM's card has no vitals. */
export const isPlayer = ({ summary }: Seated): boolean => summary.vitals.length > 0;

/** Those of the same game, who can be sent a request. Away from a relay, they include the cards on the squad page. */
export function useAddressees(session: TableSession): Seated[] {
  const { id, game } = useOpenCharacter();
  const atTable = useTable(session, 'seated');
  const cards = useTeammates()?.found ?? [];
  const hasRelay = Boolean(useTableState().at?.invite.relay);
  const others = hasRelay ? [] : cards.filter((card) => atTable.every((each) => each.id !== card.id));
  return [...atTable, ...others.map((card) => ({ ...card, isLive: false }))].filter(
    (each) => each.game === game.id && each.id !== id,
  );
}

export const addressOf = ({ id, summary }: Seated): Addressee => ({ id, name: summary.name });
export const ANYONE: Addressee = { id: null, name: 'A teammate' };
