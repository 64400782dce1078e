import type { Backup } from '../../../transfer/format';
import { backupParts } from '../../../store/backup-file';
import { noteBackup } from '../../../store/backup-reminder';
import { today } from '../../../store/today';

/** Some browsers fetch the address only after asking the player where to save. */
const KEEP_URL_MS = 60_000;

function fileName(name: string, extension: string): string {
  const slug = name
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 40)
    .replaceAll(/^-|-$/g, '');
  return `${['dogtag', slug, today()].filter(Boolean).join('-')}.${extension}`;
}

export function download(parts: Blob[], name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(parts, { type: 'application/json' }));
  link.download = fileName(name, 'json');
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

export function canShareFiles(): boolean {
  return navigator.canShare?.({ files: [new File([''], 'dogtag.txt', { type: 'text/plain' })] }) ?? false;
}

export type Delivery = 'download' | 'share';

/** Gives false if the player backed out of the share sheet. A share sheet that fails falls back on a download. */
export async function deliverBackup(backup: Backup, name: string, by: Delivery): Promise<boolean> {
  const parts = await backupParts(backup);
  try {
    // Android's Chrome says that it can share a .json file, and then cannot.
    if (by === 'share')
      await navigator.share({
        files: [new File(parts, fileName(name, 'txt'), { type: 'text/plain' })],
      });
    else download(parts, name);
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return false;
    download(parts, name);
  }
  noteBackup(backup.characters.map(({ id }) => id));
  return true;
}
