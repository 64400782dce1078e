// Parses and checks a large file off the page's thread. Logs go back in batches, since one message would block it.
import { batchesOf } from '../storage/batches';
import type { BackupCharacter } from './format';
import { interpret, type Interpreted } from './interpret';
import { DoubtfulFile, ImportRefusal, NoBackup } from './refusal';

export type ReaderMessage =
  | { character: number; entries: BackupCharacter['log'] }
  /** Comes last, with every log empty. */
  | { result: Interpreted }
  /** Null for a failure that is not the file's. */
  | { refusal: string | null; kind: 'doubtful' | 'no backup' | null };

const send = (message: ReaderMessage): void => self.postMessage(message, {});

async function read(file: Blob, asItIs: boolean): Promise<void> {
  const result = await interpret(file, asItIs);
  const characters = 'backup' in result ? result.backup.characters : [];
  for (const [character, { log }] of characters.entries()) {
    for (const entries of batchesOf(log.splice(0))) send({ character, entries });
  }
  send({ result });
}

self.addEventListener('message', ({ data }: MessageEvent<Parameters<typeof read>>) => {
  read(...data).catch((error: unknown) =>
    send({
      refusal: error instanceof ImportRefusal ? error.message : null,
      kind: (error instanceof DoubtfulFile && 'doubtful') || (error instanceof NoBackup ? 'no backup' : null),
    }),
  );
});
