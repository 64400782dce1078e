export const percentile = (times, share) =>
  Math.round(times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]);

export const median = (times) => percentile(times, 0.5);

/** The ratio of two medians, taken before they are rounded, since a millisecond is 4% of a tap. */
export function ratioOf(times, others) {
  const [one, other] = [times, others].map((each) => median(each.map((ms) => ms * 1000)));
  return Number((one / other).toFixed(2));
}
