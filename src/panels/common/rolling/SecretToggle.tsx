import { EyeOff } from 'lucide';
import type { ReactNode } from 'react';
import { IconButton } from '../../../ui/controls/Button';

const LABEL = 'Keep it to myself';

/** Leaves a roll out of what the table sees. */
export function SecretToggle({
  on = false,
  onChange,
}: {
  on?: boolean;
  onChange: (on: boolean) => void;
}): ReactNode {
  return (
    <IconButton label={LABEL} title={LABEL} icon={EyeOff} aria-pressed={on} onClick={() => onChange(!on)} />
  );
}
