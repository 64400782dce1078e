export const percentile = (times, share) =>
  Math.round(times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]);

export const median = (times) => percentile(times, 0.5);
