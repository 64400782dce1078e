import { useState, type ReactNode } from 'react';
import {
  SCROUNGING,
  TASK_RULES,
  TASKS,
  timeOfDay,
  type Task,
} from '../../../rules/twilight/travel/shift-tasks';
import { SEASONS, TERRAINS } from '../../../rules/twilight/tables';
import { Button } from '../../../ui/controls/Button';
import { optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Hint, Pairs, Section } from '../../../ui/layout/Layout';
import { useTablesFor } from '../../common/book/use-book';
import { useTrays } from '../../common/frame/use-trays';
import { SheetCounter, useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { PoolTray } from '../play/rolls';
import { DriveTray } from './DriveTray';

function TaskTray({ task }: { task: Task }): ReactNode {
  const { skill, text } = TASK_RULES[task];
  const tables = useTablesFor(task === 'Scrounge' ? SCROUNGING.id : null);
  const [chosen, setChosen] = useState<string>();
  const { name = '', table } = tables.find((each) => each.name === chosen) ?? tables[0] ?? {};
  if (task === 'Drive') return <DriveTray />;
  if (skill)
    return (
      <PoolTray title={task} rating={skill} command={{ type: 'task', task, table }}>
        <Hint>{text}</Hint>
        {tables.length > 1 && (
          <Select
            label="Table of finds"
            options={optionsOf(tables.map((each) => each.name))}
            value={name}
            onChange={setChosen}
          />
        )}
      </PoolTray>
    );
  return (
    <RollTray title={task} command={{ type: 'task', task }} action="Spend the shift" preview>
      <Hint>{text}</Hint>
    </RollTray>
  );
}

function Tasks({ followOn }: { followOn: boolean }): ReactNode {
  const { open } = useTrays();
  return (
    <Pairs>
      {TASKS.filter((task) => Boolean(TASK_RULES[task].followsOn) === followOn).map((task) => (
        <Button key={task} look="tile" onClick={() => open(<TaskTray task={task} />)}>
          {task}
        </Button>
      ))}
    </Pairs>
  );
}

export function ShiftPanel(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { travel, food, water } = sheet;
  return (
    <>
      <Section
        title={timeOfDay(travel)}
        aside={`${food} food · ${water} water · ${travel.sleptToday ? 'slept' : 'not slept'}`}
      >
        <SheetCounter counter="Shifts passed" />
        <Pairs>
          <Select
            label="Terrain"
            options={optionsOf(TERRAINS)}
            value={travel.terrain}
            onChange={(terrain) => dispatch({ type: 'travel', to: { terrain } })}
          />
          <Select
            label="Season"
            options={optionsOf(SEASONS)}
            value={travel.season}
            onChange={(season) => dispatch({ type: 'travel', to: { season } })}
          />
        </Pairs>
      </Section>
      <Section title="Spend a shift">
        <Tasks followOn={false} />
      </Section>
      <Section
        title="Within a shift"
        aside={travel.hiddenCamp !== null && `camp hidden by ${travel.hiddenCamp}`}
      >
        <Tasks followOn />
        <Pairs>
          <Button onClick={() => dispatch({ type: 'takeRation', ration: 'food' })}>Eat now</Button>
          <Button onClick={() => dispatch({ type: 'takeRation', ration: 'water' })}>Drink now</Button>
        </Pairs>
      </Section>
    </>
  );
}
