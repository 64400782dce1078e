import type { EventOf, GameEvent } from './events';

type ReportedChange = EventOf<'change'>;

/** More of it is good if a rise was, so the whole is judged by which way it went. */
function toneOf(last: ReportedChange, from: ReportedChange['from']): ReportedChange['tone'] {
  const rise = (before: string | null): number =>
    Number.parseInt(last.to.replace('−', '-')) - Number.parseInt(before?.replace('−', '-') ?? '');
  if (!last.tone || !(rise(last.from) * rise(from) < 0)) return last.tone;
  return last.tone === 'good' ? 'bad' : 'good';
}

/** What entries, newest first, come to between them. What ended where it began is left out. */
export function netChanges(
  entries: readonly { events: readonly GameEvent[]; struck: string | null }[],
): ReportedChange[] {
  const histories = new Map<string, ReportedChange[]>();
  for (const { events, struck } of entries.toReversed())
    for (const event of struck ? [] : events) {
      if (event.type !== 'change') continue;
      const key = event.id ?? event.label;
      histories.set(key, [...(histories.get(key) ?? []), event]);
    }

  return [...histories.values()].flatMap((history) => {
    const [first, last] = [history[0], history.at(-1)];
    if (!first || !last) return [];
    // A change with no `from` adds or removes something, so an even number of them cancel out.
    const comings = history.filter(({ from }) => from === null).length;
    if (first.from === null && last.from === null && comings % 2 === 0) return [];
    const from = last.from === null ? null : first.from;
    return from === last.to ? [] : { ...last, from, why: undefined, tone: toneOf(last, from) };
  });
}
