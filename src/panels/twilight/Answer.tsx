import type { ReactNode } from 'react';
import type { Command } from '../../rules/twilight/game';
import { HitTray } from './play/combat-trays';
import { CoolnessTray, PoolTray } from './play/rolls';

/** The tray that a request of the GM's opens. */
export function Answer({ command }: { command: Command }): ReactNode {
  if (command.type === 'hit') return <HitTray given={command} />;
  if (command.type === 'skill')
    return <PoolTray title={command.rating} rating={command.rating} command={command} />;
  return <CoolnessTray />;
}
