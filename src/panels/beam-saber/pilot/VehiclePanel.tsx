import type { ReactNode } from 'react';
import type { Command } from '../../../rules/beam-saber/game';
import { VEHICLE_PROFILE } from '../../../rules/beam-saber/sheet';
import { ATTRIBUTES_OF } from '../../../rules/beam-saber/tables/actions';
import { Button } from '../../../ui/controls/Button';
import { Check } from '../../../ui/controls/Checks';
import { useForm } from '../../../ui/controls/form';
import { Segmented } from '../../../ui/controls/Segmented';
import { Section, Wrap } from '../../../ui/layout/Layout';
import { Profile } from '../../common/dossier/Profile';
import { Entries } from '../../common/entries/Entries';
import { useTrays } from '../../common/frame/use-trays';
import { SheetCounter, useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { BasePerks } from '../mission/BasePerks';
import { XpCounter } from './advances';
import { QUIRKS } from './entries';
import { Gear, LOAD_OPTIONS } from './Gear';
import { Wounds } from './Wounds';

function NewVehicleTray(): ReactNode {
  const [command, , bind] = useForm<Command<'newVehicle'>>({
    type: 'newVehicle',
    load: 'Normal',
  });
  return (
    <RollTray title="New vehicle" command={command} action="Replace" size="tall" preview>
      <Segmented label="Load" captioned options={LOAD_OPTIONS} {...bind('load')} />
      <Wrap>
        <Check {...bind('taken')}>Stolen or built, not bought</Check>
      </Wrap>
    </RollTray>
  );
}

export function VehiclePanel(): ReactNode {
  const { profile } = useSheet().sheet;
  const { open } = useTrays();
  return (
    <>
      <Entries kind={QUIRKS} aside={profile['Vehicle name']}>
        <SheetCounter counter="Breakdown" gauge />
      </Entries>
      <BasePerks />
      <Wounds side="vehicle" />
      <Gear side="vehicle" />
      <Section title="Vehicle advances">
        {[...ATTRIBUTES_OF.vehicle, 'Enhance' as const].map((track) => (
          <XpCounter key={track} track={track} />
        ))}
      </Section>
      <Section title="The vehicle">
        <Profile fields={VEHICLE_PROFILE} values={profile} />
        <Button onClick={() => open(<NewVehicleTray />)}>Get a new vehicle</Button>
      </Section>
    </>
  );
}
