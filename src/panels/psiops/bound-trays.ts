import type { Command } from '../../rules/psiops/game';
import { bindTrays } from '../common/bind-trays';

export const { RollTray, CommandField } = bindTrays<Command>();
