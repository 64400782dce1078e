import type { ReactNode } from 'react';
import type { Command } from '../../rules/twilight/game';
import { BlastTray } from './play/BlastTray';
import { WithstandTray } from './play/close-trays';
import { HitTray } from './play/combat-trays';
import { CoolnessTray, PoolTray } from './play/rolls';

/** The tray that a request opens. */
export function Answer({ command }: { command: Command }): ReactNode {
  if (command.type === 'hit') return <HitTray given={command} />;
  if (command.type === 'blast') return <BlastTray given={command} />;
  if (command.type === 'withstand') return <WithstandTray given={command} />;
  if (command.type === 'keepHold')
    return <PoolTray title="Keep hold" rating="Close Combat" command={command} />;
  if (command.type === 'skill')
    return <PoolTray title={command.rating} rating={command.rating} command={command} />;
  return <CoolnessTray />;
}
