import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Receiver } from '../../../rules/core/engine/game';
import type { OpenCharacter } from '../../../store/open/open-character';
import type { TableSession } from '../../../store/table/session';
import { cardOf } from '../../../table/card';
import type { TableView, Teammate } from '../../../table/view';
import { Loading } from '../../../ui/display/Loading';
import { useTeammates } from '../characters';
import { useOpenCharacter } from '../open-character';
import { untilLoaded } from './later';

export interface AtTable {
  session: TableSession;
}

const loaded = new WeakMap<OpenCharacter, TableSession>();

/** Gives a component the open character's table session, and keeps the table live for as long as it is drawn. */
export function atTable<Props extends object>(Inner: ComponentType<Props & AtTable>): ComponentType<Props> {
  return function AtTheTable(props: Props): ReactNode {
    const character = useOpenCharacter();
    const [session, setSession] = useState(loaded.get(character));
    useEffect(() => {
      if (session) return session.attend();
      void untilLoaded(() => character.tableSession()).then((found) => {
        loaded.set(character, found);
        setSession(found);
      });
      return undefined;
    }, [character, session]);
    return session ? <Inner {...props} session={session} /> : <Loading />;
  };
}

export function useTable<Key extends keyof TableView>({ view }: TableSession, key: Key): TableView[Key] {
  return useStore(view, (all) => all[key]);
}

export const useHasRelay = (session: TableSession): boolean => Boolean(useTable(session, 'place')?.hasRelay);

/** The teammates of the same game, who can be sent a request. Away from a relay, they include the cards on the Squad page. */
export function useReceivers(session: TableSession): Teammate[] {
  const { id, game } = useOpenCharacter();
  const seated = useTable(session, 'teammates');
  const cards = useTeammates()?.found ?? [];
  const others = useHasRelay(session)
    ? []
    : cards.filter((card) => seated.every((each) => each.id !== card.id));
  return [
    ...seated,
    ...others.map((each) => ({ ...each, card: cardOf(each.summary), isLive: false })),
  ].filter((each) => each.game === game.id && each.id !== id);
}

export const receiverOf = ({ id, card }: Teammate): Receiver => ({ id, name: card.name });
