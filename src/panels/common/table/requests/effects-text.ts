import type { EventOf } from '../../../../rules/core/engine/events';
import type { Incoming } from '../../../../table/requests/view';
import { changeText, firstFew } from '../../journal/log/change-text';

const MOST_CHANGES = 3;

/** What accepting a request will change, after the figures of the thing that it gives. */
export function effectsText(
  { name, figures }: Incoming['terms'],
  changes: readonly EventOf<'change'>[],
): string {
  const lead = typeof figures === 'string' && figures ? [figures] : [];
  const texts = changes.flatMap((change) => {
    const { id, label, from, to } = change;
    if (from !== null) return changeText(change);
    // A change with no id only says that the sheet was edited, and names no place.
    if (label === name) return id === undefined ? [] : `It goes to: ${to}`;
    return to === name && lead.length > 0 ? [] : changeText(change);
  });
  return [...lead, ...firstFew(texts, MOST_CHANGES)].join(' · ');
}
