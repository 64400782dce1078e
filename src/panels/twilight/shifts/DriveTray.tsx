import type { ReactNode } from 'react';
import type { Traveller } from '../../../rules/core/party/day';
import { LIMITS } from '../../../rules/twilight/sheet';
import {
  journeyOf,
  MISHAPS,
  runsOnAlcohol,
  vehicleOf,
  type Journey,
} from '../../../rules/twilight/travel/driving';
import { TASK_RULES } from '../../../rules/twilight/travel/tasks';
import { Toggle } from '../../../ui/controls/Button';
import { useForm } from '../../../ui/controls/form';
import { Segmented } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Hint, Pairs, Wrap } from '../../../ui/layout/Layout';
import { useTablesFor } from '../../common/book/use-book';
import { Figure } from '../../common/entries/Figure';
import { useOpenCharacter } from '../../common/open-character';
import { useSheet } from '../bound';
import { PoolTray } from '../play/rolls';

const PACES = ['Full', '½', '⅓', '¼'].map((label, index) => ({ value: index + 1, label }));
const BY_THE_FIGURES = { hexes: undefined, fuel: undefined };

export function DriveTray({ party }: { party?: Traveller[] }): ReactNode {
  const { sheet } = useSheet();
  const { id: seat } = useOpenCharacter();
  const { terrain } = sheet.travel;
  const [{ table } = { table: undefined }] = useTablesFor(MISHAPS.id);
  const choices: { value: string; label: string; isRunning?: boolean; picks: Journey }[] = [
    ...sheet.vehicles.map(({ id, name, fuel, reliability }) => ({
      value: `own ${id}`,
      label: `${name} · ${fuel} liters`,
      isRunning: reliability > 0,
      picks: { vehicle: id },
    })),
    ...(party ?? []).flatMap(({ id, name, day }) =>
      day.vehicles.map((each) => ({
        value: `${id} ${each.id}`,
        label: `${name}’s ${each.name} · ${each.fuel} liters`,
        isRunning: each.reliability > 0,
        picks: { borrowed: { ...each, owner: { id, name } } },
      })),
    ),
    { value: 'other', label: 'Someone else’s', picks: {} },
  ];
  const [{ chosen, ...figures }, set] = useForm<Journey & { chosen: string }>({
    chosen: choices.find(({ isRunning }) => isRunning)?.value ?? 'other',
  });
  const journey = { vehicle: undefined, ...figures, ...choices.find(({ value }) => value === chosen)?.picks };
  const vehicle = vehicleOf(sheet, journey);
  const { hexes, fuel, doubledBy } = journeyOf(sheet, journey);
  const isRough = TASK_RULES.Drive.terrain?.[terrain] === undefined;
  return (
    <PoolTray
      title="Drive"
      rating="Driving"
      command={{ type: 'task', task: 'Drive', party, seat, table, ...journey }}
    >
      <Hint>
        {TASK_RULES.Drive.text}{' '}
        {isRough && `In ${terrain.toLowerCase()}, the Referee gives the modifier and the pace.`}
      </Hint>
      {choices.length > 1 && (
        <Select
          label="Vehicle"
          options={choices}
          value={chosen}
          onChange={(value) => set({ chosen: value, onAlcohol: undefined, ...BY_THE_FIGURES })}
        />
      )}
      {vehicle && isRough && (
        <Segmented
          label="Share of its off-road speed"
          options={PACES}
          value={figures.slowedBy ?? 1}
          onChange={(slowedBy) => set({ slowedBy, ...BY_THE_FIGURES })}
        />
      )}
      <Pairs>
        <Figure
          label="Hexes"
          limits={LIMITS.rounds}
          value={hexes}
          onChange={(value) => set({ hexes: value, fuel: undefined })}
        />
        {vehicle && (
          <Figure
            label="Liters burned"
            limits={LIMITS.bulk}
            value={fuel}
            onChange={(value) => set({ fuel: value })}
          />
        )}
      </Pairs>
      {vehicle && (
        <>
          <Hint>
            {terrain === 'Road' ? 'On-road' : 'Off-road'} speed, at {vehicle.fuelUse} liters a hex
            {doubledBy.map((why) => `, doubled ${why}`)}.
          </Hint>
          <Wrap>
            <Toggle
              on={figures.onAlcohol ?? runsOnAlcohol(vehicle)}
              onChange={(onAlcohol) => set({ onAlcohol, fuel: undefined })}
            >
              On alcohol
            </Toggle>
          </Wrap>
        </>
      )}
    </PoolTray>
  );
}
