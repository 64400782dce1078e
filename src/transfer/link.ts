import type { Backup } from './format';
import { readBackup } from './read';
import { ImportRefusal, LIMITS } from './refusal';

/** `deflate` here means zlib's framing, whose checksum catches a link that was altered. */
const COMPRESSION = 'deflate';

async function drain(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Blob> {
  const reader = stream.getReader();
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

function streamOf(bytes: Uint8Array<ArrayBuffer>): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
}

/** The part of a link that carries the data; null if it is more than a link may hold. */
export async function packLink(backup: Backup): Promise<string | null> {
  const bytes = new TextEncoder().encode(JSON.stringify(backup));
  if (bytes.length > LIMITS.linkBytes) return null;
  const packed = await drain(streamOf(bytes).pipeThrough(new CompressionStream(COMPRESSION)));
  const binary = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  ).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpackLink(payload: string): Promise<Backup> {
  try {
    const bytes = Uint8Array.from(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), (char) =>
      char.charCodeAt(0),
    );
    const unpacked = await drain(streamOf(bytes).pipeThrough(new DecompressionStream(COMPRESSION)));
    return readBackup(await unpacked.text()).backup;
  } catch (error) {
    if (error instanceof ImportRefusal) throw error;
    throw new ImportRefusal('This link is cut short or damaged. Ask for the whole of it again.');
  }
}

/** The data in a link that was pasted or scanned, whichever address it points at. Mail may have folded it. */
export function payloadIn(text: string): string | null {
  const [, first, rest = ''] = /(?:#|%23)\/receive\/([\w-]+)((?:\r?\n[\w-]+(?=\r?\n|$))*)/.exec(text) ?? [];
  if (!first) return null;
  const folded = rest.replaceAll(/\s/g, '');
  // A short word alone under a whole link is a signature, and not the rest of it.
  return folded.length > 20 ? first + folded : first;
}
