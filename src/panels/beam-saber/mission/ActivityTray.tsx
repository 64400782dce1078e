import { useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/beam-saber/game';
import {
  activitiesLeft,
  hasFreeUpkeep,
  HEALERS,
  rollNames,
} from '../../../rules/beam-saber/moves/mission/downtime';
import type { Sheet } from '../../../rules/beam-saber/sheet';
import { XP_TRACKS } from '../../../rules/beam-saber/tables/actions';
import { supplyFor, type Activity } from '../../../rules/beam-saber/tables/missions';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import { Check, Checks } from '../../../ui/controls/Checks';
import { Field } from '../../../ui/controls/Field';
import { useForm, type Bind } from '../../../ui/controls/form';
import { optionsOf, Segmented, type Option } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Stepper } from '../../../ui/controls/Stepper';
import { Wrap } from '../../../ui/layout/Layout';
import { AddClock } from '../../common/dossier/Clocks';
import { AddEntry } from '../../common/entries/Entries';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { byId } from '../options';
import { CONNECTIONS } from '../pilot/entries';
import { ActionSelect } from '../rolls/ActionSelect';
import { DiceControls } from '../rolls/DiceControls';
import { FACTIONS, REGIONS } from '../squad/groups';

interface Subjects {
  label: string;
  among(sheet: Sheet): { id: number; name: string }[];
  add?: ReactNode;
}

const SUBJECTS: Partial<Record<Activity, Subjects>> = {
  'Cut Loose': {
    label: 'With',
    among: (sheet) => sheet.connections.filter(({ rival }) => !rival),
    add: <AddEntry kind={CONNECTIONS} />,
  },
  'Long-Term Project': {
    label: 'Project',
    among: (sheet) => sheet.clocks.filter(({ danger, filled, segments }) => !danger && filled < segments),
    add: <AddClock />,
  },
  Schmooze: { label: 'Faction', among: ({ squad }) => squad.factions, add: <AddEntry kind={FACTIONS} /> },
  Collect: { label: 'Region', among: ({ squad }) => squad.regions, add: <AddEntry kind={REGIONS} /> },
  'Tend a cohort': {
    label: 'Cohort',
    among: ({ squad }) => squad.cohorts.filter(({ harm }) => harm > 0 && harm < 4),
  },
  'Rebuild a cohort': {
    label: 'Cohort',
    among: ({ squad }) => squad.cohorts.filter(({ harm }) => harm === 4),
  },
};
const UNROLLED: Activity[] = ['Train', 'Enhance', 'Tend a cohort', 'Rebuild a cohort'];
const FLASHBACKS: Option<Command<'activity'>['flashback']>[] = [
  { value: 'Personnel', label: '1 Personnel' },
  { value: 'rep', label: '1 Rep' },
];

function OwnControls({
  command,
  bind,
}: {
  command: Command<'activity'>;
  bind: Bind<Command<'activity'>>;
}): ReactNode {
  const { vehicle } = useSheet().sheet;
  const name = (
    <Field label="What it is" maxLength={NAME_LENGTH} {...bind('name')} value={command.name ?? ''} />
  );
  switch (command.activity) {
    case 'Recover':
      return (
        <>
          <Segmented label="Treated by" captioned options={optionsOf(HEALERS)} {...bind('healer')} />
          {command.healer === 'A doctor' && (
            <Stepper label="Their Engineer or quality" min={0} max={9} {...bind('rating')} />
          )}
        </>
      );
    case 'Fix':
    case 'Salvage':
      return (
        <Wrap>
          <Check {...bind('ownVehicle')}>My own vehicle</Check>
        </Wrap>
      );
    case 'Upkeep':
      return (
        <Checks
          caption="Refresh these first"
          options={byId(vehicle.quirks.filter(({ exhausted }) => exhausted))}
          {...bind('quirks')}
        />
      );
    case 'Train':
      return <Segmented label="Track" options={optionsOf(XP_TRACKS)} {...bind('track')} />;
    case 'Long-Term Project':
    case 'Schmooze':
      return <ActionSelect {...bind('action')} />;
    case 'Acquire Asset':
      return name;
    case 'Manufacture':
      return (
        <>
          {name}
          <ActionSelect among={['Engineer', 'Interface']} {...bind('action')} />
          <Stepper label="Quality needed" min={0} max={9} {...bind('rating')} />
        </>
      );
    case 'Rebuild a cohort':
      return (
        <Wrap>
          <Check {...bind('shared')}>A squadmate gives the second activity</Check>
        </Wrap>
      );
    default:
      return null;
  }
}

export function ActivityTray({ activity }: { activity: Activity }): ReactNode {
  const { sheet } = useSheet();
  const [free] = useState(activity === 'Upkeep' && hasFreeUpkeep(sheet));
  const downtime = sheet.squad.mission.stage === 'Downtime';
  const cost = downtime ? `${activitiesLeft(sheet)} left` : 'flashback';
  const [form, set, bind] = useForm<Command<'activity'>>({
    type: 'activity',
    activity,
    flashback: 'Personnel',
    healer: 'Nobody',
    track: 'Playbook',
    action: activity === 'Schmooze' ? 'Consort' : 'Engineer',
    ownVehicle: activity === 'Fix',
  });
  const subjects = SUBJECTS[activity];
  const among = subjects?.among(sheet) ?? [];
  const command = { ...form, subject: form.subject ?? among[0]?.id };
  const rolls = !UNROLLED.includes(activity);
  return (
    <RollTray
      title={activity}
      subtitle={free ? 'with the reward' : cost}
      command={command}
      action={rolls ? 'Roll' : 'Do it'}
      size={rolls ? 'tall' : 'medium'}
      preview
    >
      {!downtime && !free && (
        <Segmented label="The flashback costs" captioned options={FLASHBACKS} {...bind('flashback')} />
      )}
      {subjects &&
        (among.length > 0 ? (
          <Select label={subjects.label} options={byId(among)} {...bind('subject')} value={command.subject} />
        ) : (
          subjects.add
        ))}
      <OwnControls command={command} bind={bind} />
      {rolls && (
        <Stepper label={`${supplyFor(activity)} for more dice`} min={0} max={9} {...bind('boughtDice')} />
      )}
      {rolls && (
        <DiceControls names={rollNames(command)} options={command} set={set}>
          {activity !== 'Cut Loose' && <Check {...bind('helped')}>A pilot or cohort helps +1</Check>}
        </DiceControls>
      )}
    </RollTray>
  );
}
