import type { Command } from '../../rules/beam-saber/game';
import { bindTrays } from '../common/bind-trays';

export const { RollTray, CommandField } = bindTrays<Command>();
