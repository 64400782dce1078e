import type { ReactNode } from 'react';
import { valuesOf } from '../../../rules/core/gm/figures';
import type { Foe } from '../../../rules/core/gm/sheet';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import { AT_FIRST, MOST_AT_ONCE } from '../../../rules/gm/moves/foes';
import { Amount } from '../../../ui/controls/Amount';
import { Button } from '../../../ui/controls/Button';
import { Field } from '../../../ui/controls/Field';
import { useForm } from '../../../ui/controls/form';
import { SheetTray } from '../../common/frame/trays';
import { FigureControls } from '../actions/FigureControls';
import { useFinish, useGmRules } from '../bound';
import { FoeSuggestions } from './FoeSuggestions';
import { FoeTable } from './FoeTable';
import { Showing, Sight } from './Showing';

type NewFoe = typeof AT_FIRST & Pick<Foe, 'name' | 'note' | 'figures' | 'table'> & { count: number };

export function AddFoeTray(): ReactNode {
  const gmRules = useGmRules();
  const finish = useFinish();
  const [foe, set, bind] = useForm<NewFoe>({
    ...AT_FIRST,
    name: '',
    note: '',
    count: 1,
    figures: valuesOf(gmRules.figures),
  });
  const add = (): boolean => finish({ type: 'addFoes', ...foe });
  const footer = (
    <>
      <Sight value={foe} onChange={set} />
      <Button look="primary" onClick={add}>
        Add
      </Button>
    </>
  );
  return (
    <SheetTray title="Add a foe" size="full" footer={footer}>
      <Field label="Name" maxLength={NAME_LENGTH} {...bind('name')} />
      <FoeSuggestions name={foe.name} onPick={set} />
      <Amount label="How many" min={1} max={MOST_AT_ONCE} {...bind('count')} />
      <FigureControls
        figures={gmRules.figures}
        values={foe.figures}
        onChange={(change) => set({ figures: { ...foe.figures, ...change } })}
      />
      <FoeTable value={foe.table} onChange={(table) => set({ table })} />
      <Showing value={foe} onChange={set} />
    </SheetTray>
  );
}
