import type { ReactNode } from 'react';
import { effectOn, shownEffects } from '../../../rules/sojourner/moves/effects';
import { conditionsOf } from '../../../rules/sojourner/readings';
import { TRACKS } from '../../../rules/sojourner/tables';
import { Button } from '../../../ui/controls/Button';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { Condition } from '../../common/frame/Shortcuts';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { SheetCounter, useFinish, useSheet } from '../bound';
import { TableChip } from '../dossier/TableSettings';
import { EffectRows } from '../state/StatePanel';

function ExamplesTray(): ReactNode {
  const finish = useFinish();
  const footer = (
    <Button tone="accent" onClick={() => finish({ type: 'set', change: { examples: [] } })}>
      These are mine
    </Button>
  );
  return (
    <SheetTray title="Examples" footer={footer}>
      <Hint>
        Quick start made these up, as the app does not know how the game works them out. Set your own.
      </Hint>
      {TRACKS.map((track) => (
        <SheetCounter key={track} counter={track} />
      ))}
    </SheetTray>
  );
}

/** Whatever is out of the ordinary, and nothing when all is well. */
export function Chips(): ReactNode {
  const { sheet } = useSheet();
  const { open } = useTrays();
  const effects = (
    <SheetTray title="In effect">
      <EffectRows />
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
      {!sheet.fight && sheet.examples.length > 0 && (
        <Button look="chip" tone="warn" onClick={() => open(<ExamplesTray />)}>
          Replace the examples
        </Button>
      )}
      {!sheet.fight && <TableChip />}
    </Wrap>
  );
}
