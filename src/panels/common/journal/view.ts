import { useEffect } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import type { OpenCharacter } from '../../../store/open/open-character';
import type { LogEntry } from '../../../store/types';
import { useIsOutOfReach } from '../characters';
import { useOpenCharacter, useSafety, useSheetState } from '../open-character';
import { useArrival } from './away';
import { readLastSitting } from './log/last-sitting';
import type { Item } from './log/lines';
import { LogSearch } from './log/log-search';
import { useLogArrival } from './use-log-arrival';

export const PAGE = 100;

export interface Chapter {
  number: number;
  name: string;
  /** Its write-up, in a game that keeps those on the sheet. */
  words?: string;
}

export interface Filter {
  /** The chapter that is shown, or null for all chapters. */
  chapter: number | null;
  /** Null while the search field is put away. */
  query: string | null;
  limit: number;
}

/** Entries, newest first, and the filter that they answer. */
export interface Found {
  entries: LogEntry[];
  more: boolean;
  filter: Filter;
  failed?: boolean;
}

/** It outlives the tab, so that the player comes back to the journal as they left it. */
interface View {
  filter: Filter;
  found: Found | null;
  sitting: Item[] | null;
  /** The ids of the lines that are open. */
  opened: Record<string, boolean>;
  search: LogSearch;
  /** How much of the log had come from a safe copy when `search` was made. */
  stage: string | null;
}

const views = new WeakMap<OpenCharacter, StoreApi<View>>();

export function useView(): StoreApi<View> {
  const character = useOpenCharacter();
  const view =
    views.get(character) ??
    createStore<View>(() => ({
      filter: { chapter: null, query: null, limit: PAGE },
      found: null,
      sitting: null,
      opened: {},
      search: new LogSearch(character),
      stage: null,
    }));
  views.set(character, view);
  return view;
}

/** Keeps `found` and `sitting` up with the filter and the character. */
export function useJournal(): Pick<View, 'filter' | 'found' | 'sitting'> & { isComing: boolean } {
  const character = useOpenCharacter();
  const { head } = useSheetState().timeline.record;
  const unchecked = useSafety(({ kind }) => kind === 'last copy');
  const isOutOfReach = useIsOutOfReach();
  const view = useView();
  const { filter, found, sitting, search } = useStore(view);
  const searching = filter.query !== null;

  // A search knows only the entries that were there when it read them. A new one also has the page read again.
  const { isComing, stage } = useLogArrival();
  useEffect(() => {
    if (stage !== null && stage !== view.getState().stage)
      view.setState({ stage, search: new LogSearch(character) });
  }, [character, view, stage]);

  useEffect(() => {
    const stop = new AbortController();
    const { chapter, query, limit } = filter;
    const show = (entries: LogEntry[], failed?: boolean): void => {
      if (!stop.signal.aborted)
        view.setState({
          found: { entries: entries.slice(0, limit), more: entries.length > limit, filter, failed },
        });
    };
    // One more than is shown tells whether there are older ones.
    const reading = query?.trim()
      ? search.find(query, chapter, limit + 1, stop.signal)
      : character.log(chapter, limit + 1);
    reading.then(show, () => show([], true));
    return () => stop.abort();
    // oxlint-disable-next-line react/exhaustive-deps -- each new head means a new entry to read, as does reaching storage
  }, [character, view, search, filter, head, unchecked, isOutOfReach]);

  useEffect(() => {
    const stop = new AbortController();
    // A failure shows when the player searches.
    if (searching) search.prepare(stop.signal).catch(() => undefined);
    return () => stop.abort();
  }, [search, searching]);

  const arrival = useArrival();
  useEffect(() => {
    if (!unchecked)
      void readLastSitting(character, arrival).then((items) => view.setState({ sitting: items }));
    // oxlint-disable-next-line react/exhaustive-deps -- the last sitting may reach into entries that have just come
  }, [character, view, arrival, unchecked, stage]);

  return { filter, found, sitting, isComing };
}
