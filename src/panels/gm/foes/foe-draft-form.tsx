import type { ComponentType, ReactNode } from 'react';
import { valuesOf } from '../../../rules/core/gm/figures';
import { figuresIn } from '../../../rules/core/gm/foe-kind';
import { refereeOf } from '../../../rules/gm/games';
import type { DraftFormProps } from '../../common/book/draft-form';
import { FigureControls } from '../acts/FigureControls';

/** The controls for a foe of this game's book. */
export function foeDraftForm(game: string): ComponentType<DraftFormProps> {
  const referee = refereeOf({ game });
  const figures = Object.fromEntries(
    Object.entries(referee.figures).filter(([, { isPassing }]) => !isPassing),
  );
  return function FoeDraftForm({ fields, onChange }): ReactNode {
    return (
      <FigureControls
        figures={figures}
        values={valuesOf(figures, figuresIn(referee, fields))}
        onChange={onChange}
      />
    );
  };
}
