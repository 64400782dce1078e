import type { ComponentType } from 'react';
import type { Career } from '../../../rules/core/career/career';
import type { Command } from '../../../rules/core/engine/game';

/** What a game lends to its Dossier and its debriefs. */
export interface CareerParts {
  career: Career;
  /** For a game that keeps write-ups on its sheet. The others keep them among the journal's notes. */
  writeUp?(number: number, words: string): Command;
  /** The game's own controls, under a past mission's debrief. */
  Past?: ComponentType<{ number: number }>;
  /** Its Journal tab, which the Dossier's Search opens. */
  Journal: ComponentType;
}
