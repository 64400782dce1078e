import type { Backup } from './format';
import { payloadIn } from './link';
import { namesFormat, readBackup } from './read';

export type Interpreted = { backup: Backup } | { payload: string };

/** UTF-8, or UTF-16 where a byte-order mark says so. */
export function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(typeof reader.result === 'string' ? reader.result : ''));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsText(file);
  });
}

/** A file, or text that was pasted: a link's data, or a backup. */
export async function interpret(file: Blob, asItIs: boolean): Promise<Interpreted> {
  const text = await textOf(file);
  // A backup's notes may hold a link, so a link counts only where there is no backup around it.
  const payload = namesFormat(text) ? null : await payloadIn(text);
  return payload ? { payload } : { backup: readBackup(text, asItIs) };
}
