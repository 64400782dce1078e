import type { ReactNode } from 'react';
import { journeyOf, type Journey } from '../../../rules/twilight/travel/driving';
import { TASK_RULES } from '../../../rules/twilight/travel/shift-tasks';
import { LIMITS } from '../../../rules/twilight/sheet';
import { useForm } from '../../../ui/controls/form';
import { Select } from '../../../ui/controls/Select';
import { Hint, Pairs } from '../../../ui/layout/Layout';
import { Figure } from '../../common/entries/Figure';
import { useSheet } from '../bound';
import { PoolTray } from '../play/rolls';

export function DriveTray(): ReactNode {
  const { sheet } = useSheet();
  const { vehicles } = sheet;
  const [journey, set] = useForm<Journey>({
    vehicle: vehicles.find(({ reliability }) => reliability > 0)?.id,
  });
  const vehicle = vehicles.find(({ id }) => id === journey.vehicle);
  const planned = vehicle && journeyOf(sheet, vehicle, journey);
  const options = [
    ...vehicles.map(({ id, name, fuel }) => ({ value: id, label: `${name} · ${fuel} liters` })),
    { value: undefined, label: 'Someone else’s' },
  ];
  return (
    <PoolTray title="Drive" rating="Driving" command={{ type: 'task', task: 'Drive', ...journey }}>
      <Hint>{TASK_RULES.Drive.text}</Hint>
      {vehicles.length > 0 && (
        <Select
          label="Vehicle"
          options={options}
          value={journey.vehicle}
          onChange={(id) => set({ vehicle: id, hexes: undefined, fuel: undefined })}
        />
      )}
      {planned && (
        <Hint>
          Its {sheet.travel.terrain === 'Road' ? 'on-road' : 'off-road'} speed applies, since the terrain is{' '}
          {sheet.travel.terrain}.
        </Hint>
      )}
      {planned && (
        <Pairs>
          <Figure
            label="Hexes"
            limits={LIMITS.rounds}
            value={planned.hexes}
            onChange={(hexes) => set({ hexes, fuel: undefined })}
          />
          <Figure
            label="Liters burned"
            limits={LIMITS.bulk}
            value={planned.fuel}
            onChange={(fuel) => set({ fuel })}
          />
        </Pairs>
      )}
    </PoolTray>
  );
}
