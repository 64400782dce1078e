import { deliver } from '../../panels/common/sharing/deliver';
import type { Characters } from '../../store/characters';
import { attempt, showMessage } from '../page-message';

export function exportRaw({ backups }: Characters, id: string): Promise<void> {
  return attempt('export it', async () =>
    deliver({ file: await backups.raw(id), name: 'raw', what: 'The raw export' }, 'download', showMessage),
  );
}
