import { beamSaber } from '../../rules/beam-saber/game';
import { bindGame } from '../common/bind-game';

export const { useSheet, useFinish, SheetCounter, Prompt } = bindGame(beamSaber);
