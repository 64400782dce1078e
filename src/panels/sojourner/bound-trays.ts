import type { Command } from '../../rules/sojourner/game';
import { bindTrays } from '../common/bind-trays';

export const { RollTray, CommandField } = bindTrays<Command>();
