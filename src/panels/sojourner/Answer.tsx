import type { ReactNode } from 'react';
import type { Command } from '../../rules/sojourner/game';
import { HarmTray } from './play/HarmTray';
import { UseTray } from './use/UseTray';

/** The tray that a request of the GM's opens. */
export function Answer({ command }: { command: Command }): ReactNode {
  if (command.type === 'harm') return <HarmTray given={command} />;
  if (command.type !== 'use') return null;
  return command.ability === 'Dodge' ? (
    <UseTray {...command} title="Defend" among={['Dodge', 'Guard']} />
  ) : (
    <UseTray {...command} />
  );
}
