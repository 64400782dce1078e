import type { ComponentType } from 'react';
import type { Command } from '../../rules/core/engine/game';
import { CommandField, type CommandFieldProps } from './dossier/CommandField';
import { RollTray, type RollTrayProps } from './rolling/RollTray';

interface BoundTrays<C extends Command> {
  RollTray: ComponentType<RollTrayProps<C>>;
  CommandField: ComponentType<CommandFieldProps<C>>;
}

/** As `bindGame`, for the controls that a first screen does without, so that they can load later. */
export function bindTrays<C extends Command>(): BoundTrays<C> {
  return { RollTray: RollTray<C>, CommandField: CommandField<C> };
}
