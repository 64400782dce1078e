import type { ReactNode } from 'react';
import type { Command } from '../../rules/beam-saber/game';
import { WoundTray } from './pilot/Wounds';
import { ActionTray } from './rolls/ActionTray';
import { ResistTray } from './rolls/other-rolls';

/** The tray that a request of the GM's opens. */
export function Answer({ command }: { command: Command }): ReactNode {
  if (command.type === 'action') return <ActionTray {...command} />;
  if (command.type === 'wound') return <WoundTray {...command} />;
  return command.type === 'resist' && <ResistTray {...command} />;
}
