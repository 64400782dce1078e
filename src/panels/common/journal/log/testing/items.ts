export const HOUR = 3_600_000;
/** Eight in the evening, by the machine's own clock. */
export const EVENING = new Date(2026, 2, 6, 20).getTime();

export const change = (id, from, to, tone) => ({ type: 'change', id, label: id, from, to, tone });
export const ROLL = {
  type: 'roll',
  dice: [{ sides: 6, face: 4 }],
  modifiers: [],
  bonus: 0,
  total: 4,
  verdict: 'Failure',
  grade: 'failure',
};

/** Takes entries and notes oldest first, a minute apart unless they say when, and gives them newest first. */
export function written(...items) {
  return items
    .map((item, index) => ({
      id: `i${index}`,
      at: EVENING + index * 60_000,
      chapter: 1,
      ...('text' in item ? {} : { revision: index + 1, events: [], struck: null }),
      ...item,
    }))
    .toReversed();
}
