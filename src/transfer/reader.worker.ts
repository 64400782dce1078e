// Parses and checks a large file off the page's thread. Logs go back in batches, since one message would block it.
import { batchesOf } from '../storage/batches';
import { decodeText } from './decode';
import type { FiledCharacter } from './format';
import { interpret, type Interpreted } from './interpret';
import { ImportRefusal } from './refusal';

export type ReaderMessage =
  | { character: number; entries: FiledCharacter['log'] }
  /** Comes last, with every log empty. */
  | { result: Interpreted }
  | { refusal: string | null };

const send = (message: ReaderMessage): void => self.postMessage(message, {});

async function read(file: Blob): Promise<void> {
  const result = interpret(decodeText(new Uint8Array(await file.arrayBuffer())));
  const characters = 'backup' in result ? result.backup.characters : [];
  for (const [character, { log }] of characters.entries()) {
    for (const entries of batchesOf(log.splice(0))) send({ character, entries });
  }
  send({ result });
}

self.addEventListener('message', ({ data }: MessageEvent<Blob>) => {
  read(data).catch((error: unknown) =>
    send({ refusal: error instanceof ImportRefusal ? error.message : null }),
  );
});
