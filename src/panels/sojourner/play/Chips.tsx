import type { ReactNode } from 'react';
import { effectOn, shownEffects } from '../../../rules/sojourner/moves/effects';
import { conditionsOf } from '../../../rules/sojourner/readings';
import { Button } from '../../../ui/controls/Button';
import { Wrap } from '../../../ui/layout/Layout';
import { Condition } from '../../common/frame/Shortcuts';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { useSheet } from '../bound';
import { TableChip } from '../dossier/TableSettings';
import { Later } from '../later';

/** Whatever is out of the ordinary, and nothing when all is well. */
export function Chips(): ReactNode {
  const { sheet } = useSheet();
  const { open } = useTrays();
  const effects = (
    <SheetTray title="In effect">
      <Later.EffectRows />
    </SheetTray>
  );
  return (
    <Wrap>
      {conditionsOf(sheet).map((topic) => (
        <Condition key={topic} topic={topic} tone={topic === 'Hidden' ? 'good' : 'bad'} />
      ))}
      {(['Blight', 'Fatigue'] as const).map(
        (harm) =>
          sheet[harm] > 0 && (
            <Condition key={harm} topic="Vitality and Stamina" tone="warn">
              {harm} {sheet[harm]}
            </Condition>
          ),
      )}
      {[...new Set(shownEffects(sheet).map(({ name }) => name))].map(
        (name) =>
          name !== 'Discern' && (
            <Button
              key={name}
              look="chip"
              tone="accent"
              aria-label={`In effect: ${name}`}
              onClick={() => open(effects)}
            >
              {name === 'Ready' ? `Ready: ${effectOn(sheet, name)?.about}` : name}
            </Button>
          ),
      )}
      {!sheet.fight && <TableChip />}
    </Wrap>
  );
}
