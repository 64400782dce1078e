import { psiops } from '../../rules/psiops/game';
import { bindGame } from '../common/bind-game';

export const { useSheet, useFinish, SheetCounter, Prompt } = bindGame(psiops);
