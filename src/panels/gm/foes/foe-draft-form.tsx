import type { ComponentType, ReactNode } from 'react';
import { valuesOf } from '../../../rules/core/gm/figures';
import { figuresIn } from '../../../rules/core/gm/foe-kind';
import { gmRulesOf } from '../../../rules/gm/games';
import type { DraftFormProps } from '../../common/book/draft-form';
import { FigureControls } from '../actions/FigureControls';

/** The controls for a foe of this game's book. */
export function foeDraftForm(game: string): ComponentType<DraftFormProps> {
  const gmRules = gmRulesOf({ game });
  const figures = Object.fromEntries(
    Object.entries(gmRules.figures).filter(([, { isPassing }]) => !isPassing),
  );
  return function FoeDraftForm({ fields, onChange }): ReactNode {
    return (
      <FigureControls
        figures={figures}
        values={valuesOf(figures, figuresIn(gmRules, fields))}
        onChange={onChange}
      />
    );
  };
}
