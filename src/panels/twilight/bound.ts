import { twilight } from '../../rules/twilight/game';
import { bindGame } from '../common/bind-game';

export const { useSheet, useFinish, SheetCounter, Prompt } = bindGame(twilight);
