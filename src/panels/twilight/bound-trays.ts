import type { Command } from '../../rules/twilight/game';
import { bindTrays } from '../common/bind-trays';

export const { RollTray, CommandField } = bindTrays<Command>();
