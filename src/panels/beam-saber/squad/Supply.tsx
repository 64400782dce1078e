import type { ReactNode } from 'react';
import type { Command } from '../../../rules/beam-saber/game';
import { evenGain, exchangeRate, supplyCap } from '../../../rules/beam-saber/moves/squad/supply';
import { SUPPLIES } from '../../../rules/beam-saber/tables/squad';
import { Button } from '../../../ui/controls/Button';
import { useForm } from '../../../ui/controls/form';
import { Stepper } from '../../../ui/controls/Stepper';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { SheetCounter, useSheet } from '../bound';
import { RollTray } from '../bound-trays';

export function AssignTray(): ReactNode {
  const { squad } = useSheet().sheet;
  const { unassigned } = squad;
  const [command, set, bind] = useForm<Command<'assign'>>({ type: 'assign', materiel: evenGain(squad) });
  return (
    <RollTray title="Supply points" command={command} action="Assign" size="medium" preview>
      <Stepper label="As Materiel" min={0} max={unassigned} {...bind('materiel')} />
      <Stepper
        label="As Personnel"
        min={0}
        max={unassigned}
        value={unassigned - command.materiel}
        onChange={(personnel) => set({ materiel: unassigned - personnel })}
      />
      <Hint>You can keep {supplyCap(squad)} of each past the end of downtime.</Hint>
    </RollTray>
  );
}

export function Supply(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { squad } = sheet;
  return (
    <>
      {SUPPLIES.map((supply) => (
        <SheetCounter
          key={supply}
          counter={supply}
          text={`${squad[supply]}/${supplyCap(squad)}`}
          alarm={squad[supply] > supplyCap(squad)}
        />
      ))}
      <Wrap>
        {SUPPLIES.map((buy) => (
          <Button key={buy} look="chip" onClick={() => dispatch({ type: 'exchange', buy })}>
            Buy {buy} {exchangeRate(sheet)}:1
          </Button>
        ))}
      </Wrap>
    </>
  );
}
