import { NAME_LENGTH } from '../rules/core/fields';
import { upgradeTimeline } from '../storage/migrate';
import { newId } from '../storage/records';
import { addWhole } from '../storage/roster';
import type { Core } from './core';
import { plan } from './open/history';
import { withProgress } from './status';
import type { Reader } from './whole';

const COPY = ' (copy)';

/** Stores a copy under a new id and name, in one transaction. */
export async function duplicate(core: Core, reader: Reader, id: string): Promise<void> {
  const { found: original } = await reader.whole(id, { log: true });
  const game = original && (await core.loadGame(original.record.game));
  const timeline = game && upgradeTimeline(game, original);
  if (!timeline || 'problem' in timeline) throw new Error('The character cannot be read.');

  const record = { ...timeline.record, id: newId(), copyOf: undefined };
  const command = game.rename(record.summary.name.slice(0, NAME_LENGTH - COPY.length) + COPY);
  const renamed = plan(game, { record, steps: [] }, { type: 'play', command, realDice: false }, core.dice, {
    id: newId(),
    at: core.now(),
  });
  const copy =
    renamed.kind === 'change'
      ? { record: renamed.change.record, log: [...original.log, renamed.change.entry] }
      : { record };
  await withProgress(core.status, 'Copying', original.log.length, (advance) =>
    addWhole(core.db, { ...original, ...copy }, advance),
  );
  core.changed(record.id);
}
