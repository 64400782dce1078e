import * as v from 'valibot';

export const rolledInjuryFields = {
  /** It was rolled, and is only a row's number until the player writes it in from the book. */
  unwritten: v.optional(v.literal(true)),
};

export function firstUnwritten<T extends { unwritten?: boolean }>(injuries: readonly T[]): T | undefined {
  return injuries.find(({ unwritten }) => unwritten);
}

/** Any edit counts as writing it in. */
export function markWritten(
  injuries: readonly { id: number; unwritten?: boolean }[],
  id: number | null,
): void {
  for (const injury of injuries) if (injury.id === id) delete injury.unwritten;
}

export function unwrittenText({ unwritten }: { unwritten?: boolean }): string | null {
  return unwritten ? 'to be written in from the book' : null;
}
