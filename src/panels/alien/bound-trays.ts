import type { Command } from '../../rules/alien/game';
import { bindTrays } from '../common/bind-trays';

export const { RollTray, CommandField } = bindTrays<Command>();
