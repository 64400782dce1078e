import { base64urlnopad } from '@scure/base';
import { checkBackup } from './check';
import type { Backup } from './format';
import { ImportRefusal, LIMITS } from './refusal';
import { payloadCandidates } from './unfold';

/** `deflate` here means zlib's framing, whose checksum catches a link that was altered. */
const COMPRESSION = 'deflate';

const DAMAGED = 'This link is cut short or damaged. Chat apps cut long links, so ask for it as a file.';

async function transform(bytes: Uint8Array, through: CompressionStream | DecompressionStream): Promise<Blob> {
  const reader = new ReadableStream<BufferSource>({
    start(controller) {
      controller.enqueue(new Uint8Array(bytes));
      controller.close();
    },
  })
    .pipeThrough(through)
    .getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    size += next.value.length;
    if (size > LIMITS.linkBytes)
      throw new ImportRefusal(
        `This link unpacks to more than ${LIMITS.linkBytes / 1e6} MB, which no shared character does.`,
      );
  }
  return new Blob(chunks);
}

/** The part of a link that carries the data; null if it is more than a link may hold. */
export async function packLink(backup: Backup): Promise<string | null> {
  const bytes = new TextEncoder().encode(JSON.stringify(backup));
  if (bytes.length > LIMITS.linkBytes) return null;
  const packed = await transform(bytes, new CompressionStream(COMPRESSION));
  return base64urlnopad.encode(new Uint8Array(await packed.arrayBuffer()));
}

/** Null unless the payload is whole, which its checksum tells. */
async function dataIn(payload: string): Promise<unknown> {
  try {
    const unpacked = await transform(base64urlnopad.decode(payload), new DecompressionStream(COMPRESSION));
    return JSON.parse(await unpacked.text());
  } catch (error) {
    if (error instanceof ImportRefusal) throw error;
    return null;
  }
}

export async function unpackLink(payload: string): Promise<Backup> {
  const data = await dataIn(payload);
  if (data === null) throw new ImportRefusal(DAMAGED);
  return checkBackup(data);
}

/**
 * The data in the first whole link that was pasted or scanned, whichever address it points at. Null if there is no
 * link, and refused if none is whole, which its checksum tells.
 */
export async function payloadIn(text: string): Promise<string | null> {
  const candidates = payloadCandidates(text, 'receive');
  for (const payload of candidates) if ((await dataIn(payload)) !== null) return payload;
  if (candidates.length > 0) throw new ImportRefusal(DAMAGED);
  return null;
}
