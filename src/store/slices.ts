import { batchesOf } from '../storage/batches';

const SLICE_MS = 12;
let pausedAt = 0;

/** Lets the page paint and take taps, if it has been kept waiting. Timers would crawl in a hidden tab. */
export async function breathe(): Promise<void> {
  if (performance.now() - pausedAt < SLICE_MS) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.addEventListener('message', resolve);
    port1.start();
    port2.postMessage(null);
  });
  port1.close();
  pausedAt = performance.now();
}

/** `map`, for a list that may be too long to get through between two frames. */
export async function mapInSlices<Row, Result>(
  rows: readonly Row[],
  map: (row: Row, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const batch of batchesOf(rows)) {
    for (const row of batch) results.push(map(row, results.length));
    await breathe();
  }
  return results;
}
