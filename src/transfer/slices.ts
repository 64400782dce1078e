import { BATCH, batchesOf } from '../storage/batches';

const SLICE_MS = 12;

/** Lets the page paint and take taps. A timer would crawl in a hidden tab. */
async function yieldToPage(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.addEventListener('message', resolve);
    port1.start();
    port2.postMessage(null);
  });
  port1.close();
}

/** Works through a list that may be too long for the time between two frames, a batch at a time. */
export async function mapBatches<Row, Result>(
  rows: readonly Row[],
  map: (batch: Row[], from: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let since = performance.now();
  for (const batch of batchesOf(rows)) {
    results.push(map(batch, results.length * BATCH));
    if (performance.now() - since < SLICE_MS) continue;
    await yieldToPage();
    since = performance.now();
  }
  return results;
}

/** `map`, for such a list. */
export async function mapInSlices<Row, Result>(
  rows: readonly Row[],
  map: (row: Row, index: number) => Result,
): Promise<Result[]> {
  return (await mapBatches(rows, (batch, from) => batch.map((row, index) => map(row, from + index)))).flat();
}
