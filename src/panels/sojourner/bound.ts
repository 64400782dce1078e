import { sojourner } from '../../rules/sojourner/game';
import { bindGame } from '../common/bind-game';

export const { useSheet, useFinish, SheetCounter, Prompt } = bindGame(sojourner);
