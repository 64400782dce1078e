import type { ComponentType } from 'react';
import type { Command } from '../../rules/core/game';
import { CommandField, type CommandFieldProps } from './CommandField';
import { RollTray, type RollTrayProps } from './RollTray';

interface BoundTrays<C extends Command> {
  RollTray: ComponentType<RollTrayProps<C>>;
  CommandField: ComponentType<CommandFieldProps<C>>;
}

/** As `bindGame`, for the controls that a first screen does without, so that they can load later. */
export function bindTrays<C extends Command>(): BoundTrays<C> {
  return { RollTray: RollTray<C>, CommandField: CommandField<C> };
}
