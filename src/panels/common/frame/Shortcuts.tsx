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
  /** It is one of a `QuickGrid`, where it shows these words. */
  quick?: string;
  /** The tray that it opens. */
  children: ReactNode;
}

export function Move({ name, icon, rolls, quick, children }: MoveProps): ReactNode {
  const { open } = useTrays();
  return (
    <Button
      look={quick ? 'quick' : 'tile'}
      icon={icon}
      aria-label={rolls ? `Roll ${name}` : name}
      onClick={() => open(children)}
    >
      {quick ?? name}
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
