import { alien } from '../../rules/alien/game';
import { bindGame } from '../common/bind-game';

export const { useSheet, useFinish, SheetCounter, Prompt } = bindGame(alien);
