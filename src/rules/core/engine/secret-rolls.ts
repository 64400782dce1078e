import type { GameEvent } from './events';

// Which of a log's rolls were kept from the table. Storage format 2 did not write that in the log.

interface Logged {
  revision?: number;
  title: string;
  events: readonly GameEvent[];
  secret?: boolean;
  quiet?: boolean;
}

export const showsDice = (events: readonly GameEvent[]): boolean => events.some((event) => 'dice' in event);

/**
 * Whether an entry shows that its character may have had a table, before which no roll could be kept from one.
 * `position` counts from 1 among the entries that are here. Those that a safe copy has not brought may tell of a table.
 */
export const isOfTable = ({ revision = 0, title, events, quiet }: Logged, position: number): boolean =>
  revision > position || Boolean(quiet) || (events.length === 0 && /^(Started|Joined) /.test(title));

/** A roll that does not say is taken to be secret once its character has had a table. */
export const isSecret = ({ secret, events }: Logged, hasHadTable: boolean): boolean =>
  secret ?? (hasHadTable && showsDice(events));
