import type { ReactNode } from 'react';
import { ACTIONS, type Action } from '../../../rules/beam-saber/tables/actions';
import { optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { useSheet } from '../bound';

interface ActionSelectProps {
  among?: readonly Action[];
  value: Action | undefined;
  onChange: (action: Action) => void;
}

export function ActionSelect({
  among = ACTIONS,
  value = 'Engineer',
  onChange,
}: ActionSelectProps): ReactNode {
  const { ratings } = useSheet().sheet;
  return (
    <Select
      label="Action"
      options={optionsOf(among, (action) => `${action} ${ratings[action]}`)}
      value={value}
      onChange={onChange}
    />
  );
}
