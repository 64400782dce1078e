import type { Squad } from '../../../rules/beam-saber/squad-sheet';
import { bindTo, type Bind } from '../../../ui/controls/form';
import { useSheet } from '../bound';

/** The squad, and a way to tie a control to one of its fields. */
export function useSquad(): [Squad, Bind<Squad>] {
  const { sheet, dispatch } = useSheet();
  return [sheet.squad, bindTo(sheet.squad, (edit) => dispatch({ type: 'setSquad', edit }))];
}
