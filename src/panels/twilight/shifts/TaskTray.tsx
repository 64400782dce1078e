import { useState, type ReactNode } from 'react';
import type { Traveller } from '../../../rules/core/party/day';
import type { Command } from '../../../rules/twilight/game';
import { LIMITS } from '../../../rules/twilight/sheet';
import type { Yields } from '../../../rules/twilight/travel/schema';
import { SCROUNGING } from '../../../rules/twilight/travel/task-results';
import { TASK_RULES, type Task } from '../../../rules/twilight/travel/tasks';
import { useForm } from '../../../ui/controls/form';
import { optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Hint, Pairs } from '../../../ui/layout/Layout';
import { useTablesFor } from '../../common/book/use-book';
import { Figure } from '../../common/entries/Figure';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { PoolTray } from '../play/rolls';
import { DriveTray } from './DriveTray';
import { WithParty } from './party';

const HEALING = [
  ['damage', 'Damage healed'],
  ['stress', 'Stress healed'],
] as const;

/** The amounts that the table sets, for the tasks that have any. */
const YIELDS: Partial<Record<Task, readonly (readonly [keyof Yields, string])[]>> = {
  Rest: HEALING,
  Sleep: HEALING,
  Gather: [['gathered', 'Wood and grain']],
  'Dress the kill': [['meat', 'Rations of meat']],
};

interface TaskProps {
  task: Task;
  party?: Traveller[];
}

function PlainTask({ task, party }: TaskProps): ReactNode {
  const { text, followsOn } = TASK_RULES[task];
  const { travel } = useSheet().sheet;
  const [yields, set] = useForm<Yields>({});
  const amounts = YIELDS[task];
  const command: Command = { type: 'task', task, party, ...(amounts && { yields }) };
  return (
    <RollTray title={task} command={command} action={followsOn ? 'Take it' : 'Spend the shift'} preview>
      <Hint>
        {text} {amounts && 'Your table sets the amounts below, and your sheet remembers them.'}
      </Hint>
      {amounts && (
        <Pairs>
          {amounts.map(([key, label]) => (
            <Figure
              key={key}
              label={label}
              limits={LIMITS.rounds}
              value={yields[key] ?? travel.yields?.[key] ?? 0}
              onChange={(value) => set({ [key]: value })}
            />
          ))}
        </Pairs>
      )}
    </RollTray>
  );
}

function TaskForm({ task, party }: TaskProps): ReactNode {
  const { skill, text } = TASK_RULES[task];
  const { rawMeat = 0 } = useSheet().sheet;
  const tables = useTablesFor(task === 'Scrounge' ? SCROUNGING.id : null);
  const [chosen, setChosen] = useState<string>();
  const [cooked, setCooked] = useState<number>();
  const { name = '', table } = tables.find((each) => each.name === chosen) ?? tables[0] ?? {};
  if (task === 'Drive') return <DriveTray party={party} />;
  if (!skill) return <PlainTask task={task} party={party} />;
  return (
    <PoolTray title={task} rating={skill} command={{ type: 'task', task, table, party, cooked }}>
      <Hint>{text}</Hint>
      {task === 'Cook' && (
        <Figure
          label="Rations cooked"
          limits={LIMITS.rounds}
          value={cooked ?? rawMeat}
          onChange={setCooked}
        />
      )}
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
}

export function TaskTray({ task }: { task: Task }): ReactNode {
  return <WithParty>{(party) => <TaskForm task={task} party={party?.others} />}</WithParty>;
}
