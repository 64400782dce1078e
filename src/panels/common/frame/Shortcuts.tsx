import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/Button';
import type { Tone } from '../../../ui/display/tone';
import { ReferenceTray } from '../later';
import { useTrays } from './use-trays';

interface MoveProps {
  name: string;
  icon: IconNode;
  rolls?: boolean;
  /** The tray that it opens. */
  children: ReactNode;
}

export function Move({ name, icon, rolls, children }: MoveProps): ReactNode {
  const { open } = useTrays();
  return (
    <Button look="tile" icon={icon} aria-label={rolls ? `Roll ${name}` : name} onClick={() => open(children)}>
      {name}
    </Button>
  );
}

/** A chip that opens its rule. */
export function Condition({
  topic,
  tone,
  children,
}: {
  topic: string;
  tone: Tone;
  children?: ReactNode;
}): ReactNode {
  const { open } = useTrays();
  return (
    <Button look="chip" tone={tone} onClick={() => open(<ReferenceTray topic={topic} />)}>
      {children ?? topic}
    </Button>
  );
}
