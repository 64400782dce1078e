import type { BackupCharacter } from './format';
import { interpret, type Interpreted } from './interpret';
import type { ReaderMessage } from './reader.worker';
import { DoubtfulFile, ImportRefusal, LIMITS, NoBackup } from './refusal';

export const LARGE_FILE_BYTES = 500_000;
const REFUSALS = { doubtful: DoubtfulFile, 'no backup': NoBackup };

/** Null if the worker could not do it, as when its script has left the cache. */
function readInWorker(file: Blob, asItIs: boolean): Promise<Interpreted | null> {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  const logs: BackupCharacter['log'][] = [];
  return new Promise<Interpreted | null>((resolve, reject) => {
    worker.addEventListener('error', () => resolve(null));
    worker.addEventListener('message', ({ data }: MessageEvent<ReaderMessage>) => {
      if ('entries' in data) return void (logs[data.character] ??= []).push(...data.entries);
      if ('refusal' in data)
        return data.refusal
          ? reject(new (data.kind ? REFUSALS[data.kind] : ImportRefusal)(data.refusal))
          : resolve(null);
      const { result } = data;
      if ('backup' in result)
        result.backup.characters.forEach((character, index) => (character.log = logs[index] ?? []));
      resolve(result);
    });
    worker.postMessage([file, asItIs], {});
  }).finally(() => worker.terminate());
}

/** Throws an `ImportRefusal` that names the cause. */
export async function readFile(file: Blob, asItIs: boolean = false): Promise<Interpreted> {
  if (file.size > LIMITS.fileBytes) {
    throw new ImportRefusal(
      `This file is over ${LIMITS.fileBytes / 1e6} MB, which is more than Dogtag imports.`,
    );
  }
  const read = file.size > LARGE_FILE_BYTES ? await readInWorker(file, asItIs) : null;
  return read ?? interpret(file, asItIs);
}
