import { deliverBackup, download, type Delivery } from '../../panels/common/transfer/deliver';
import { plural } from '../../rules/core/numbers';
import { backupParts } from '../../store/backup-file';
import { backupOfAll, rawBackup } from '../../store/export';
import { loadGame } from '../games';
import { attempt, tell } from '../roster/roster-message';

export function backUpAll(by: Delivery = 'download'): Promise<void> {
  return attempt('make a backup', async () => {
    const { backup, leftOut } = await backupOfAll(loadGame);
    const count = backup.characters.length;
    const omission = leftOut
      ? ` ${plural(leftOut, 'character')} could not be read and was left out: export it raw from its own menu.`
      : '';
    if (count + backup.teammates.length === 0) return tell(`There is nothing to back up.${omission}`);
    if (await deliverBackup(backup, 'backup', by))
      tell({ text: `Backed up ${plural(count, 'character')}.${omission}`, tone: leftOut ? 'warn' : 'good' });
  });
}

export function exportRaw(id: string): Promise<void> {
  return attempt('export it', async () => download(await backupParts(await rawBackup(id)), 'raw'));
}
